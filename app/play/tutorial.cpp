#include "app/play/tutorial.hpp"

#include "app/play/stage/hint_path.hpp"
#include "app/play/stage/slides.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr double pause_after_pass = 1.9;
constexpr double pause_after_slip = 0.6;

constexpr Shape lesson_shape = Shape::cube(3);

Game set_game(const Board& board, Spawn spawn) {
    Rules rules;
    rules.spawn = spawn;
    rules.four_chance = 0;
    rules.start.assign(board.ranks.begin(), board.ranks.begin() + lesson_shape.cell_count());
    return Game(rules);
}

/// New tiles land on the front face, where they are noticed.
Game with_tiles(std::initializer_list<std::pair<Place, Rank>> tiles, Spawn spawn = Spawn::Front) {
    Board board;
    for (const auto& [place, rank] : tiles) {
        board[lesson_shape.cell(place)] = rank;
    }
    return set_game(board, spawn);
}

/// Full, with one pair in the front face's middle row.
Game full_cube() {
    Board board;
    for (int i = 0; i < lesson_shape.cell_count(); ++i) {
        const Place place = lesson_shape.place(Cell(i));
        board[Cell(i)] = static_cast<Rank>(
            1 + (2 * place.row + place.column + static_cast<int>(place.face)) % 5);
    }
    board[lesson_shape.cell({Face::Front, 1, 0})] = 6;
    board[lesson_shape.cell({Face::Front, 1, 1})] = 6;
    return set_game(board, Spawn::Front);
}

/// The lower two rows of a flat board of threes. With no `next`, no tile is dealt.
Game trio_rows(std::initializer_list<Rank> ranks, Rank next = no_tile) {
    Rules rules = Rules::threes();
    rules.spawn = next == no_tile ? Spawn::None : Spawn::Anywhere;
    rules.start.assign(rules.shape.cell_count() - ranks.size(), no_tile);
    rules.start.insert(rules.start.end(), ranks);
    return Game(dealing_first(rules, next));
}

/// Nothing for a lesson that goes on from the one before.
std::optional<Game> first_position_of(Lesson lesson) {
    switch (lesson) {
        case Lesson::NewTile:
            return with_tiles({{{Face::Front, 1, 0}, 1}, {{Face::Front, 1, 2}, 1}});
        case Lesson::DoubleMerge:
            return with_tiles({{{Face::Front, 0, 0}, 2},
                               {{Face::Front, 0, 1}, 2},
                               {{Face::Front, 2, 0}, 2},
                               {{Face::Front, 1, 2}, 3},
                               {{Face::Front, 2, 2}, 3}});
        case Lesson::MakeRoom: return full_cube();
        case Lesson::FirstTwist:
            return with_tiles({{{Face::Right, 0, 1}, 10}, {{Face::Front, 2, 1}, 10}}, Spawn::None);
        case Lesson::OneCell: return trio_rows({3, 0, 0, 0, 4, 5, 0, 0});
        case Lesson::OneAndTwo: return trio_rows({1, 1, 0, 0, 2, 2, 0, 0});
        case Lesson::NextTile: return trio_rows({0, 0, 0, 0, 4, 0, 3, 1}, 2);
        default: return std::nullopt;
    }
}

bool front_has_merge(const Rules& rules, const Position& position) {
    return !try_slide(rules, position, best_slide(rules, position, position.hold)).merges.empty();
}

}  // namespace

Tutorial::Tutorial(Stage& stage, Course course) : stage_(stage), course_(course) {
    begin(course.first);
}

void Tutorial::begin(Lesson lesson) {
    lesson_ = lesson;
    passed_ = false;
    slip_.reset();
    if (auto first = first_position_of(lesson)) {
        game_ = std::move(*first);
        stage_.introduce(game_.rules(), game_.position());
    }
    lesson_start_ = game_;
}

std::optional<Suggestion> Tutorial::gesture() const {
    return next_step_at_ || finished_ ? std::nullopt : std::optional(answer());
}

Suggestion Tutorial::answer() const {
    switch (lesson_) {
        case Lesson::OneCell: return Suggestion{{}, Move::slide(Direction::Right)};
        case Lesson::OneAndTwo: return Suggestion{{}, Move::slide(Direction::Down)};
        case Lesson::FirstTwist:
            return Suggestion{
                {},
                Geometry::of(lesson_shape)
                    .to_seen(game_.position().hold, Move::twist(Axis::Y, 0, Spin::Clockwise))};
        case Lesson::Twins:
        case Lesson::NextTile: return Suggestion{{}, Move::slide(Direction::Left)};
        default: return merging_slide(game_.rules(), game_.position());
    }
}

bool Tutorial::passes(Move move, const Outcome& outcome) const {
    const Position& position = game_.position();
    switch (lesson_) {
        case Lesson::OneCell: return move.is_slide() && !outcome.refusal;
        case Lesson::NextTile: return front_has_merge(game_.rules(), position);
        case Lesson::FirstTwist: {
            const auto slide = merging_slide(game_.rules(), position).slide_from(position.hold);
            return !try_slide(game_.rules(), position, slide.value()).merges.empty();
        }
        case Lesson::DoubleMerge: return outcome.events.merges.size() > 1;
        default: return outcome.events.points > 0;
    }
}

std::optional<Outcome> Tutorial::play(Move move, Hold made_in, double now) {
    if (passed_) {
        return std::nullopt;
    }
    // A quick player is on to the next try before the last is taken back.
    if (!move.is_turn() && game_.position().moves > lesson_start_.position().moves) {
        take_back();
    }
    Outcome outcome = perform(game_, stage_, move, made_in);
    if (passes(move, outcome)) {
        passed_ = true;
        slip_.reset();
        next_step_at_ = now + (outcome.events.twist ? pause_after_slip : pause_after_pass);
    } else if (!move.is_turn()) {
        slip_ = move;
        next_step_at_ = outcome.refusal ? next_step_at_ : now + pause_after_slip;
    }
    return outcome;
}

void Tutorial::take_back() {
    next_step_at_.reset();
    while (game_.position().moves > lesson_start_.position().moves) {
        perform(game_, stage_, Command::Undo);
    }
    const Hold hold = game_.position().hold;
    game_ = lesson_start_;
    turn_game(game_, hold);
    stage_.follow(game_.position(), {});
}

void Tutorial::advance(double now) {
    if (!next_step_at_ || now < *next_step_at_) {
        return;
    }
    next_step_at_.reset();
    if (!passed_) {
        take_back();
    } else if (lesson_ == course_.last) {
        finished_ = true;
    } else {
        begin(static_cast<Lesson>(static_cast<int>(lesson_) + 1));
    }
}

}  // namespace cube2048

#include "app/play/tutorial.hpp"

#include "app/play/stage/slides.hpp"

namespace cube2048 {
namespace {

constexpr double pause_after_pass = 0.9;
constexpr double pause_after_slip = 0.6;

constexpr Shape lesson_shape = Shape::cube(3);
/// Out of sight in the starting hold.
constexpr Face hiding_face = Face::Left;
constexpr Move top_row_left = Move::twist(Axis::Y, 0, Spin::Clockwise);

Game set_game(const Board& board, Spawn spawn) {
    Rules rules;
    rules.spawn = spawn;
    rules.four_chance = 0;
    // A tile dealt by the twist could land between the two that it lines up.
    rules.twist_tiles = 0;
    rules.start.assign(board.ranks.begin(), board.ranks.begin() + lesson_shape.cell_count());
    return Game(rules);
}

/// New tiles land on the front face, where they are noticed.
Game with_tiles(std::initializer_list<std::pair<Place, Rank>> tiles) {
    Board board;
    for (const auto& [place, rank] : tiles) {
        board[lesson_shape.cell(place)] = rank;
    }
    return set_game(board, Spawn::Front);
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
    return set_game(board, Spawn::None);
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
        case Lesson::Slide: return with_tiles({{{Face::Front, 1, 0}, 1}});
        case Lesson::DoubleMerge:
            return with_tiles({{{Face::Front, 0, 0}, 2},
                               {{Face::Front, 0, 1}, 2},
                               {{Face::Front, 2, 0}, 2},
                               {{Face::Front, 1, 2}, 3},
                               {{Face::Front, 2, 2}, 3}});
        case Lesson::Turn: return with_tiles({{{hiding_face, 1, 1}, 3}});
        case Lesson::Net:
            return with_tiles(
                {{{Face::Back, 0, 0}, 3}, {{Face::Back, 0, 2}, 3}, {{Face::Front, 1, 1}, 1}});
        case Lesson::Twist: return with_tiles({{{Face::Front, 2, 1}, 4}, {{Face::Right, 0, 1}, 4}});
        case Lesson::FullCube: return full_cube();
        case Lesson::OneCell: return trio_rows({3, 0, 0, 0, 4, 5, 0, 0});
        case Lesson::OneAndTwo: return trio_rows({1, 1, 0, 0, 2, 2, 0, 0});
        case Lesson::NextTile: return trio_rows({0, 0, 0, 0, 4, 0, 3, 1}, 2);
        default: return std::nullopt;
    }
}

/// The slide that makes the most merges, on the front face if no other does better.
Suggestion merging_slide(const Game& game) {
    const Position& position = game.position();
    const auto merges = [&](FaceSlide slide) {
        return try_slide(game.rules(), position, slide).merges.size();
    };
    FaceSlide best = best_slide(game.rules(), position, position.hold);
    for (const Face seen : all_faces) {
        const FaceSlide slide =
            best_slide(game.rules(), position, hold_showing(position.hold, seen));
        best = merges(slide) > merges(best) ? slide : best;
    }
    const auto turns = position.hold.turns_to(best.hold);
    return {{turns.begin(), turns.end()}, Move::slide(best.direction)};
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
    newest_at_start_ = stage_.newest_tiles();
}

std::optional<Suggestion> Tutorial::gesture() const {
    return next_step_at_ || finished_ ? std::nullopt : std::optional(answer());
}

Suggestion Tutorial::answer() const {
    const Hold hold = game_.position().hold;
    switch (lesson_) {
        case Lesson::Slide:
        case Lesson::OneCell: return Suggestion{{}, Move::slide(Direction::Right)};
        case Lesson::OneAndTwo: return Suggestion{{}, Move::slide(Direction::Down)};
        case Lesson::Twins:
        case Lesson::NextTile: return Suggestion{{}, Move::slide(Direction::Left)};
        case Lesson::Turn: {
            const auto turns = hold.turns_to(hold.facing(hiding_face));
            return Suggestion{{turns.begin(), turns.end()}, std::nullopt};
        }
        case Lesson::Twist:
        case Lesson::FullCube: return Suggestion{{}, top_row_left};
        default: return merging_slide(game_);
    }
}

bool Tutorial::passes(Move move, const Outcome& outcome) const {
    const Position& position = game_.position();
    switch (lesson_) {
        case Lesson::Slide:
        case Lesson::OneCell: return move.is_slide() && !outcome.refusal;
        case Lesson::NextTile: return front_has_merge(game_.rules(), position);
        case Lesson::Turn: return position.hold.to_body(Face::Front) == hiding_face;
        case Lesson::DoubleMerge: return outcome.events.merges.size() > 1;
        case Lesson::Twist: return move.is_twist() && front_has_merge(game_.rules(), position);
        case Lesson::FullCube: return outcome.refusal == Refusal::CubeFull;
        default: return outcome.events.points > 0;
    }
}

std::optional<Outcome> Tutorial::play(Move move, Hold made_in, double now) {
    if (passed_) {
        return std::nullopt;
    }
    // Turns may be only the start of a gesture, so they alone are not taken back yet.
    if (!move.is_turn() && game_.position().moves > lesson_start_.position().moves) {
        take_back();
    }
    const std::optional<Move> wanted = answer().move;
    if (lesson_ == Lesson::Slide && move.is_slide()) {
        deal_a_partner_for(move, made_in);
    }
    Outcome outcome = perform(game_, stage_, move, made_in);
    if (passes(move, outcome)) {
        passed_ = true;
        slip_.reset();
        next_step_at_ = now + pause_after_pass;
    } else if (!move.is_turn() || (lesson_ != Lesson::Turn && lesson_ != Lesson::Net)) {
        slip_ = {move, wanted};
        next_step_at_ = outcome.refusal ? next_step_at_ : now + pause_after_slip;
    }
    return outcome;
}

void Tutorial::deal_a_partner_for(Move slide, Hold made_in) {
    Rules rules = game_.rules();
    for (;; ++rules.seed) {
        Position trial = game_.position();
        trial.hold = made_in;
        if (cube2048::play(rules, trial, slide) || front_has_merge(rules, trial)) {
            break;
        }
    }
    const Hold hold = game_.position().hold;
    game_ = Game(rules);
    turn_game(game_, hold);
}

void Tutorial::take_back() {
    next_step_at_.reset();
    while (game_.position().moves > lesson_start_.position().moves) {
        perform(game_, stage_, Command::Undo);
    }
    game_ = lesson_start_;
    stage_.follow(game_.position(), {});
    stage_.mark_newest(newest_at_start_);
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

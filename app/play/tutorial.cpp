#include "app/play/tutorial.hpp"

#include "app/play/stage/marks.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr double pause_after_pass = 0.9;
constexpr double pause_after_slip = 0.6;

constexpr Shape lesson_shape = Shape::cube(3);
/// Out of sight in the starting hold.
constexpr Face hiding_face = Face::Left;
constexpr Move top_row_left = Move::twist(Axis::Y, 0, Spin::Clockwise);

Game set_game(const Board& board) {
    Rules rules;
    rules.spawn = Spawn::None;
    rules.start.assign(board.ranks.begin(), board.ranks.begin() + lesson_shape.cell_count());
    return Game(rules);
}

Game with_tiles(Rank rank, std::initializer_list<Place> places) {
    Board board;
    for (const Place place : places) {
        board[lesson_shape.cell(place)] = rank;
    }
    return set_game(board);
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
    return set_game(board);
}

/// Nothing for a lesson that goes on from the one before.
std::optional<Game> opening_of(Lesson lesson) {
    switch (lesson) {
        case Lesson::Slide: return with_tiles(1, {{Face::Front, 1, 0}});
        case Lesson::Merge: return with_tiles(1, {{Face::Front, 1, 0}, {Face::Front, 1, 2}});
        case Lesson::Turn: return with_tiles(3, {{hiding_face, 1, 1}});
        case Lesson::Twist: return with_tiles(3, {{Face::Front, 2, 1}, {Face::Right, 0, 1}});
        case Lesson::FullCube: return full_cube();
        default: return std::nullopt;
    }
}

/// A slide that merges the front face's pair.
Move merging_slide(const Game& game) {
    for (const Direction direction : {Direction::Left, Direction::Down}) {
        Position trial = game.position();
        play_without_dealing(game.rules(), trial, Move::slide(direction));
        if (trial.score > game.position().score) {
            return Move::slide(direction);
        }
    }
    return Move::slide(Direction::Left);
}

}  // namespace

Tutorial::Tutorial(Stage& stage) : stage_(stage) { begin(Lesson::Slide); }

void Tutorial::begin(Lesson lesson) {
    lesson_ = lesson;
    passed_ = false;
    slipped_ = false;
    if (auto opening = opening_of(lesson)) {
        game_ = std::move(*opening);
        stage_.introduce(lesson_shape, game_.position());
    }
    lesson_start_ = game_;
}

std::optional<Suggestion> Tutorial::gesture() const {
    if (next_step_at_ || finished_) {
        return std::nullopt;
    }
    const Hold hold = game_.position().hold;
    switch (lesson_) {
        case Lesson::Slide: return Suggestion{{}, Move::slide(Direction::Right)};
        case Lesson::Turn: {
            const auto turns = hold.turns_to(hold.facing(hiding_face));
            return Suggestion{{turns.begin(), turns.end()}, std::nullopt};
        }
        case Lesson::Twist:
        case Lesson::FullCube: return Suggestion{{}, top_row_left};
        default: return Suggestion{{}, merging_slide(game_)};
    }
}

bool Tutorial::passes(Move move, const Outcome& outcome) const {
    const Position& position = game_.position();
    switch (lesson_) {
        case Lesson::Slide: return move.is_slide() && !outcome.refusal;
        case Lesson::Turn: return position.hold.to_body(Face::Front) == hiding_face;
        case Lesson::Twist: {
            const Board seen = Geometry::of(lesson_shape).to_seen(position.hold, position.board);
            return merging_cells(lesson_shape, seen).any() &&
                   can_slide(lesson_shape, seen, Face::Front);
        }
        case Lesson::FullCube: return outcome.refusal == Refusal::CubeFull;
        default: return outcome.events.points > 0;
    }
}

std::optional<Outcome> Tutorial::play(Move move, double now) {
    if (passed_) {
        return std::nullopt;
    }
    // A turn may be the first of several that one gesture makes.
    if (next_step_at_ && !move.is_turn()) {
        take_back();
    }
    Outcome outcome = perform(game_, stage_, move);
    if (passes(move, outcome)) {
        passed_ = true;
        next_step_at_ = now + pause_after_pass;
    } else if (lesson_ != Lesson::Turn || !move.is_turn()) {
        slipped_ = true;
        next_step_at_ = outcome.refusal ? next_step_at_ : now + pause_after_slip;
    }
    return outcome;
}

void Tutorial::take_back() {
    next_step_at_.reset();
    while (game_.position().moves > lesson_start_.position().moves) {
        perform(game_, stage_, Command::Undo);
    }
    game_ = lesson_start_;
    stage_.follow(game_.position(), {});
}

void Tutorial::advance(double now) {
    if (!next_step_at_ || now < *next_step_at_) {
        return;
    }
    next_step_at_.reset();
    if (!passed_) {
        take_back();
    } else if (lesson_ == Lesson::MakeRoom) {
        finished_ = true;
    } else {
        begin(static_cast<Lesson>(static_cast<int>(lesson_) + 1));
    }
}

}  // namespace cube2048

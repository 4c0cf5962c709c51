#include "app/progress/spoilers.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "app/progress/puzzle_rating.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048::progress {

namespace {

/// As far back as a position is worth looking for.
constexpr std::uint32_t longest_set_task = 300;

/// One board in every hold.
class EveryHold {
public:
    EveryHold(Shape shape, const Board& board) : shape_(shape) {
        for (int hold = 0; hold < (shape.is_cube() ? Hold::count : 1); ++hold) {
            boards_.push_back(Geometry::of(shape).to_seen(Hold(hold), board));
        }
    }

    bool shows(Shape shape, const Board& board) const {
        return shape == shape_ && std::ranges::find(boards_, board) != boards_.end();
    }

private:
    Shape shape_;
    std::vector<Board> boards_;
};

}  // namespace

bool is_unhinted(const Game& game) {
    return !game.assists().hint && !game.is_over() &&
           !(game.is_won() && objective_of(game).win_ends_game);
}

bool gives_away(const Game& game, Shape shape, const Board& board) {
    const EveryHold asked(shape, board);
    const std::uint32_t moves = game.position().moves;
    const std::uint32_t back =
        objective_of(game).win_ends_game ? std::min(moves, longest_set_task) : 0;
    Position position = game.position_after(moves - back);
    while (!asked.shows(game.rules().shape, position.board)) {
        if (position.moves == moves) {
            return false;
        }
        replay(game.rules(), position, game.plies()[position.moves]);
    }
    return true;
}

const Game* unattempted_puzzle_with(const Results& results, Shape shape, const Board& board) {
    const EveryHold asked(shape, board);
    for (const Game& puzzle : bundled_puzzles()) {
        Board start;
        std::ranges::copy(puzzle.rules().start, start.ranks.begin());
        if (asked.shows(puzzle.rules().shape, start) &&
            !has_attempted(results, puzzle.tags().puzzle)) {
            return &puzzle;
        }
    }
    return nullptr;
}

bool was_helped_in_a_copy(const Results& results, const GameResult& game) {
    return game.kind.has_one_attempt() && std::ranges::any_of(results, [&](const auto& entry) {
               const GameResult& copy = entry.second;
               return copy.kind == game.kind && copy.started > game.started && copy.assisted &&
                      copy.steps > 0;
           });
}

}  // namespace cube2048::progress

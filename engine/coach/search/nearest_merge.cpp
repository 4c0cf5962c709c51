#include "engine/coach/search/nearest_merge.hpp"

#include <algorithm>
#include <vector>

#include "engine/coach/moves/board_set.hpp"

namespace cube2048::coach {
namespace {

/// Enough for every board that two moves lead to, so for any merge that is three moves away.
constexpr std::size_t most_boards = 10'000;

bool has_tiles_that_merge(const Rules& rules, Board board) {
    std::ranges::sort(board.ranks);
    return std::ranges::adjacent_find(board.ranks, [&](Rank a, Rank b) {
               return can_merge(rules.tiles, a, b);
           }) != board.ranks.end();
}

}  // namespace

Choice towards_nearest_merge(const Mover& mover, const Board& board, Choice choice) {
    if (mover.rules().spawn != Spawn::None || mover.rules().move_limit) {
        return choice;
    }
    if (!has_tiles_that_merge(mover.rules(), board)) {
        choice.nothing_can_merge = true;
        return choice;
    }
    // Breadth first, and all that follows from the choice comes first at each depth.
    std::vector<const Step*> steps{choice.step};
    for (const Step& step :
         empty_cells(mover.shape(), board) > 0 ? mover.steps() : mover.slides()) {
        steps.push_back(&step);
    }
    BoardSet boards(mover);
    boards.insert(board);
    std::vector<const Step*> first_steps{nullptr};
    for (std::size_t next = 0; next < boards.size(); ++next) {
        const Board from = boards[next];
        for (const Step* step : steps) {
            const Step* first = next == 0 ? step : first_steps[next];
            Board moved = from;
            if (const int merges = mover.make(*step, moved).merges; merges > 0) {
                return {
                    first, {static_cast<std::uint8_t>(merges), step->face}, choice.nodes + next};
            }
            if (boards.size() < most_boards && boards.insert(moved)) {
                first_steps.push_back(first);
            }
        }
    }
    choice.nothing_can_merge = boards.size() < most_boards;
    return choice;
}

}  // namespace cube2048::coach

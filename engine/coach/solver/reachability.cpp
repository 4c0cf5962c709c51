#include "engine/coach/solver/reachability.hpp"

#include <bit>

#include "engine/coach/solver/board_queue.hpp"
#include "engine/coach/solver/lower_bound.hpp"

namespace cube2048::coach {

Reachability walk_all_boards(const Rules& rules, const SparseMover& mover, const SparseBoard& start,
                             std::uint64_t positions, std::size_t bytes, Budget& budget) {
    // Half of the memory for the boards seen, and a little less for those that wait.
    const std::size_t slots =
        std::min<std::uint64_t>(bytes / 2 / sizeof(std::uint64_t), 2 * positions + 1024);
    const std::size_t most_waiting = bytes / 8 * 3;
    SeenBoards seen(slots);
    BoardQueue waiting;
    seen.insert(start.key());
    waiting.push(start);

    const std::uint64_t enough = budget.spent() + positions;
    const MergeCounter merges(rules, start);
    SparseBoard board;
    SparseBoard next;
    while (!waiting.empty()) {
        if (seen.is_full() || waiting.bytes() > most_waiting) {
            return Reachability::TooManyBoards;
        }
        waiting.pop_into(board);
        const StepSet merging = mover.merging_slides(board.occupants());
        for (StepSet steps = mover.steps_to_try(board); steps != 0; steps &= steps - 1) {
            const auto change = mover.make(std::countr_zero(steps), merging, board, next);
            if (change == SparseMover::Change::None) {
                continue;
            }
            if (budget.spent() >= enough || !budget.spend()) {
                return Reachability::Unfinished;
            }
            if (change == SparseMover::Change::Merged) {
                const int slides = merges.needs_of(next).slides;
                if (slides == 0) {
                    return Reachability::Reachable;
                }
                if (slides == MergeNeeds::unreachable) {
                    continue;
                }
            }
            if (seen.insert(next.key())) {
                waiting.push(next);
            }
        }
    }
    return Reachability::Unreachable;
}

}  // namespace cube2048::coach

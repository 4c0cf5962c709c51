#pragma once

#include "engine/coach/solver/budget.hpp"
#include "engine/coach/solver/sparse_mover.hpp"

namespace cube2048::coach {

enum class Reachability : std::uint8_t {
    Reachable,
    /// Proven: every board that play can lead to has been seen, and none has the goal.
    Unreachable,
    /// The positions ran out, and more may settle it.
    Unfinished,
    /// The boards do not fit in memory.
    TooManyBoards,
};

/// Walks through all the boards that `start` leads to, however many moves they take. It looks at
/// about `positions` of them at most, and uses less than `bytes`, which is a power of two.
Reachability walk_all_boards(const Rules& rules, const SparseMover& mover, const SparseBoard& start,
                             std::uint64_t positions, std::size_t bytes, Budget& budget);

}  // namespace cube2048::coach

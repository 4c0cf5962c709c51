#pragma once

#include "engine/coach/moves/mover.hpp"

// Lower bounds on the moves to the goal when no tile is dealt. Proofs rest on them.

namespace cube2048::coach {

inline constexpr int unreachable = 1 << 20;

/// The fewest slides that could make the goal, if every pair that can merge met in each of them.
int slides_needed(const Rules& rules, const Board& board);

/// Whether a board with this `slides_needed` surely cannot reach the goal in so many moves.
bool is_too_far(const Mover& mover, const Board& board, int needed, int moves);

}  // namespace cube2048::coach

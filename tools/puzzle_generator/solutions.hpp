#pragma once

#include <cstddef>
#include <vector>

#include "engine/coach/moves/mover.hpp"

namespace cube2048::puzzles {

/// A board on the way to the goal.
struct Waypoint {
    struct Way {
        const coach::Step* step = nullptr;
        /// The waypoint that the step leads to, which is always a later one.
        std::size_t to = 0;
    };

    Board board;
    /// The moves that keep to a shortest solution. None once the goal is made.
    std::vector<Way> ways;
};

/// The solver's lower bound on the slides to the goal. 0 once it is made.
int slides_needed(const Rules& rules, const Board& board);

/// Every shortest solution at once, as paths from the first waypoint. Empty if none has `length`
/// moves. No shorter one may exist.
std::vector<Waypoint> all_solutions(const coach::Mover& mover, const Board& start, int length);

}  // namespace cube2048::puzzles

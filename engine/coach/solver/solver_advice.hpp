#pragma once

#include "engine/coach/moves/mover.hpp"

namespace cube2048::coach {

/// The solver's answer as the coach needs it. All is unset where tiles are dealt, or once the goal
/// is made.
struct SolverAdvice {
    /// The start of a shortest solution.
    std::optional<Advice> advice;
    /// Whether the goal is proven out of reach.
    bool lost = false;
    /// Unless it is lost: the goal is no nearer than this, even where the solver gave up.
    int at_least = 0;
};

SolverAdvice ask_solver(const Rules& rules, const Position& position, std::uint64_t limit,
                        const std::stop_token& stop);

}  // namespace cube2048::coach

#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/coach/moves/mover.hpp"

namespace cube2048::coach {

/// The solver's limit for a hint, which must come at once. Every shipped puzzle fits in it.
/// A position of a larger board has more cells to copy and more twists to try.
constexpr std::uint64_t hint_solver_limit(Shape shape) { return shape.size <= 3 ? 20'000 : 6'000; }

/// Neither is set outside a puzzle, once it is won, or where the solver gave up.
struct PuzzleHint {
    /// The start of a shortest solution.
    std::optional<Advice> advice;
    /// Whether the goal is proven out of reach.
    bool lost = false;
};

PuzzleHint puzzle_hint(const Mover& mover, const Position& position, const std::stop_token& stop);

}  // namespace cube2048::coach

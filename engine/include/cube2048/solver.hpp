#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "cube2048/position.hpp"
#include "cube2048/rules.hpp"

namespace cube2048 {

/// Whether these rules set a puzzle: no new tiles, and only so many moves to reach the goal.
inline bool is_puzzle(const Rules& rules) {
    return rules.spawn == Spawn::None && rules.move_limit.has_value();
}

/// Whether these rules deal no tile, so that the solver's answers hold in play.
inline bool is_exact(const Rules& rules) { return rules.spawn == Spawn::None; }

struct Solution {
    enum class Status : std::uint8_t {
        Solved,
        /// Proven: no line of play reaches the goal within the rules' move limit.
        NoSolution,
        /// The search ran out of positions first, so a solution may still exist.
        LimitReached,
        Stopped,
    };

    Status status = Status::NoSolution;
    /// A shortest solution with its turns, to be played from the position's hold.
    std::vector<Move> tokens;
    /// The slides and twists among the tokens. Without a solution: none is shorter than this.
    int length = 0;
    /// How much of the limit was used.
    std::uint64_t positions = 0;
};

/// Several seconds. Up to this limit the solver uses under 16 MB, and past it under 64 MB.
inline constexpr std::uint64_t default_solver_limit = 50'000'000;

/// The limit for a hint, which must come at once: about 20 ms.
std::uint64_t hint_solver_limit(Shape shape, const Position& position);

/// Finds a shortest way to the goal as if no tile were ever dealt; turns are free.
/// It looks at `limit` positions at most, and tells `progress` now and then how many it has seen.
/// The answer is the same on every platform.
Solution solve(const Rules& rules, const Position& position,
               std::uint64_t limit = default_solver_limit, const std::stop_token& stop = {},
               const std::function<void(std::uint64_t positions)>& progress = {});

}  // namespace cube2048

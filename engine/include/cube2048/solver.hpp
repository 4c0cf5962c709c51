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

/// A few seconds, and a few hundred megabytes at most.
inline constexpr std::uint64_t default_solver_limit = 2'000'000;

/// Finds a shortest way to the goal as if no tile were ever dealt; turns are free.
/// It keeps at most `limit` positions, and tells `progress` now and then how many it has kept.
Solution solve(const Rules& rules, const Position& position,
               std::uint64_t limit = default_solver_limit, const std::stop_token& stop = {},
               const std::function<void(std::uint64_t positions)>& progress = {});

}  // namespace cube2048

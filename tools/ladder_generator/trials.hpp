#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tools/players/players.hpp"

namespace cube2048::tools {

/// A simulated player gives up after this many moves, and a lost game counts as this long.
inline constexpr std::uint32_t unfinished = 400;

inline std::uint32_t moves_to_finish(const Rules& rules, Player player, std::uint64_t lots) {
    const Game game = simulate(rules, player, lots, unfinished - 1);
    return game.is_won() ? game.position().moves : unfinished;
}

/// The lengths of many tries at one Scramble, the shortest first.
inline std::vector<std::uint32_t> try_often(const Rules& rules, Player player, int tries,
                                            std::uint64_t first_lots) {
    std::vector<std::uint32_t> lengths;
    lengths.reserve(tries);
    for (int i = 0; i < tries; ++i) {
        lengths.push_back(moves_to_finish(rules, player, draw(first_lots, i)));
    }
    std::ranges::sort(lengths);
    return lengths;
}

}  // namespace cube2048::tools

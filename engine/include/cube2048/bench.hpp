#pragma once

#include <array>
#include <cstdint>

#include "cube2048/selfplay.hpp"

namespace cube2048 {

/// A fixed stretch of self-play. Nearly any change to the search changes its node count.
struct BenchRun {
    const char* name = nullptr;
    Rules rules;
    Level level = Level::Strong;
    std::uint32_t moves = 0;

    std::uint64_t nodes() const {
        Game game(rules);
        return play_on(game, Coach(rules), level, moves);
    }
};

inline std::array<BenchRun, 6> bench_runs() {
    return {{
        {"hard baseline", Rules::hard(1), Level::Baseline, 1000},
        {"hard fast", Rules::hard(1), Level::Fast, 3000},
        {"standard strong", Rules::standard(1), Level::Strong, 300},
        {"cube 4 fast", {.shape = Shape::cube(4), .seed = 1}, Level::Fast, 300},
        {"classic strong", Rules::classic(1), Level::Strong, 500},
        {"flat 5 fast", {.shape = Shape::flat(5), .seed = 1}, Level::Fast, 300},
    }};
}

/// The vector instructions that the cube search uses here: "avx2" or "portable".
const char* search_instructions();

}  // namespace cube2048

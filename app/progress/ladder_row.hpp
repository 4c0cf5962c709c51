#pragma once

#include <cstdint>

#include "app/progress/medal.hpp"
#include "cube2048/rules.hpp"

namespace cube2048::progress {

/// A level as the generated table holds it.
struct LadderRow {
    int chapter = 0;
    int cube = 3;
    int pieces = 0;
    int opening = 0;
    int twist_tiles = 1;
    bool chain = false;
    std::uint64_t seed = 0;
    MedalLimits limits{};

    Rules rules() const {
        Rules made = Rules::scrambled(pieces, opening, seed);
        made.shape = Shape::cube(cube);
        made.twist_tiles = twist_tiles;
        made.merge = chain ? MergeRule::Chain : MergeRule::Pairs;
        return made;
    }
};

}  // namespace cube2048::progress

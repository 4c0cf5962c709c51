#pragma once

#include <cstdint>

namespace cube2048::coach {

/// What the cube search values. The figures come from tools/coach_tuner.
struct CubeWeights {
    /// The reward for a merge, and the price of a move that deals one tile. It sets the scale.
    static constexpr int merge = 64;

    /// For each rank of a merged pair: large tiles seldom meet, and block the cube until they do.
    std::int16_t rarity = 12;
    /// The price of each further tile that a twist deals.
    std::int16_t extra_tile = 14;

    /// For the first, second and each later merge that one slide of a face would make.
    std::int16_t first_waiting = 27;
    std::int16_t second_waiting = 56;
    std::int16_t later_waiting = 46;
    /// For each merge that waits in the face's other direction.
    std::int16_t crosswise = 22;
    /// For each rank of the pairs that wait.
    std::int16_t waiting_rarity = 7;
    /// For large tiles side by side, where they leave whole lines to the small ones.
    std::int16_t huddle = 8;
    /// For neighbours one rank apart, which one merge makes a pair.
    std::int16_t staircase = 7;

    /// Each empty cell short of `comfort` costs more than the last, by `crowding` sixteenths.
    std::int16_t comfort = 6;
    std::int16_t crowding = 13;
    /// Later moves are less sure to happen: each counts for this many 256ths more than the next.
    std::int16_t impatience = 52;
};

}  // namespace cube2048::coach

#pragma once

#include <cstdint>

namespace cube2048::coach {

/// What the cube search values, in units of which `merge` make one tile.
/// The figures come from tools/coach_tuner.
struct CubeWeights {
    /// The price of each tile dealt, and the reward for each merge.
    static constexpr int merge = 64;

    /// For each rank of a merged pair: large tiles seldom meet, and block the cube until they do.
    std::int16_t rarity = 8;
    /// Charged for a twist on top of its tiles.
    std::int16_t twist = 4;

    /// For the first, second and each later merge that one slide of a face would make.
    std::int16_t first_waiting = 16;
    std::int16_t second_waiting = 40;
    std::int16_t later_waiting = 44;
    /// For each merge that waits in the face's other direction.
    std::int16_t crosswise = 8;
    /// For each rank of the pairs that wait.
    std::int16_t waiting_rarity = 3;
    /// For large tiles side by side, where they leave whole lines to the small ones.
    std::int16_t huddle = 2;
    /// For neighbours one rank apart, which one merge makes a pair.
    std::int16_t staircase = 2;

    /// Each empty cell short of `comfort` costs more than the last, by `crowding` sixteenths.
    std::int16_t comfort = 8;
    std::int16_t crowding = 16;
    /// Later moves are less sure to happen: each counts for this many 256ths less.
    std::int16_t impatience = 30;
};

}  // namespace cube2048::coach

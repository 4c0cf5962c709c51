#pragma once

#include "cube2048/board.hpp"

namespace cube2048::coach {

/// What the search for threes values in a row or column. The figures come from tools/threes_tuner,
/// which turned a few of them negative.
struct ThreesWeights {
    /// The price of each tile, which lies in two lines. It sets the scale.
    static constexpr int tile = 100;

    /// The price of each doubling in a tile: large tiles seldom meet, and are in the way till then.
    int rarity = 7;
    /// The further price of a 1 or a 2, which only the other merges with.
    int small = -26;
    /// For neighbours that merge: a 1 and a 2, or equal tiles; and for each doubling in those.
    int one_by_two = 112;
    int twins = 127;
    int twins_rarity = 6;
    /// For two tiles that merge and have a cell between them.
    int parted = -16;
    /// For neighbours that one merge makes a pair.
    int staircase = 13;
    /// The price of two 1s or two 2s side by side.
    int clash = 40;
    /// The price of each doubling that parts two neighbours.
    int cliff = 11;
    /// The price of a tile that has a larger one or the edge on both sides.
    int trapped = 4;
    /// The price of a line that both rises and falls, in sixteenths of the lesser change in the
    /// squares of its doublings.
    int zigzag = 108;
    /// For each doubling of a tile at the end of a line.
    int edge = 6;
    /// The price of a board that allows no move.
    int death = 3000;

    static constexpr ThreesWeights for_shape(Shape shape) {
        if (!shape.is_cube()) {
            return {};
        }
        return {.rarity = 23,
                .small = -8,
                .one_by_two = 71,
                .twins = 135,
                .twins_rarity = -1,
                .parted = 8,
                .staircase = -4,
                .clash = 11,
                .cliff = 5,
                .trapped = 45,
                .zigzag = 2,
                .edge = 7};
    }
};

}  // namespace cube2048::coach

#pragma once

#include <array>
#include <cstddef>

#include "cube2048/rules.hpp"

// Code that is generic over `Lanes` has no branches on tiles, so the same text runs on one board
// (a plain byte) or on many at once (a vector with one board in each byte). It must be inlined to
// take on the instruction set of its caller.
#ifdef __GNUC__
#define CUBE2048_LANEWISE [[gnu::always_inline]] inline
#define CUBE2048_UNROLL _Pragma("GCC unroll 32")
#else
#define CUBE2048_LANEWISE inline
#define CUBE2048_UNROLL
#endif

namespace cube2048::coach {

/// Unsigned, so that arithmetic on masks wraps.
using OneLane = Rank;

template <class Lanes>
CUBE2048_LANEWISE Lanes each_lane(int value) {
    return Lanes(Lanes{} + static_cast<OneLane>(value));
}

/// Masks are all ones in the lanes where they hold, so subtracting one counts it.
template <class Lanes, class Condition>
CUBE2048_LANEWISE Lanes mask_of(Condition holds) {
    if constexpr (sizeof(Lanes) == 1) {
        return Lanes(-static_cast<int>(holds));
    } else {
        return Lanes(holds);
    }
}

template <class Lanes>
CUBE2048_LANEWISE Lanes blend(Lanes mask, Lanes where_set, Lanes elsewhere) {
    return Lanes((mask & where_set) | (~mask & elsewhere));
}

template <class Lanes>
CUBE2048_LANEWISE Lanes lesser(Lanes a, Lanes b) {
    return a < b ? a : b;
}

template <class Lanes>
CUBE2048_LANEWISE Lanes greater(Lanes a, Lanes b) {
    return a > b ? a : b;
}

/// An empty cell becomes 255, which is neither equal to any rank nor next to one.
template <class Lanes>
CUBE2048_LANEWISE Lanes set_apart(Lanes tile) {
    return Lanes(tile | mask_of<Lanes>(tile == 0));
}

/// `can_merge` for `Tiles::Twos`, as a mask of lanes.
template <class Lanes>
CUBE2048_LANEWISE Lanes is_pair(Lanes a, Lanes b) {
    return mask_of<Lanes>(set_apart(a) == b);
}

/// In the masked lanes, drops the tile in `slot` and moves the later ones up.
template <class Lanes, std::size_t Size>
CUBE2048_LANEWISE void close_up(std::array<Lanes, Size>& line, std::size_t slot, Lanes mask) {
    CUBE2048_UNROLL
    for (std::size_t i = 0; i + 1 < Size; ++i) {
        if (i >= slot) {
            line[i] = blend(mask, line[i + 1], line[i]);
        }
    }
    line[Size - 1] = Lanes(line[Size - 1] & ~mask);
}

template <class Lanes, std::size_t Size, class Tally>
CUBE2048_LANEWISE void merge_slot(std::array<Lanes, Size>& line, std::size_t slot, Lanes mask,
                                  Tally& tally) {
    tally.add(mask, line[slot]);
    line[slot] = Lanes(line[slot] - mask);
    close_up(line, slot + 1, mask);
}

/// Slides a line towards slot 0. `tally.add(mask, rank)` hears of each pair before it merges.
template <class Lanes, std::size_t Size, class Tally>
CUBE2048_LANEWISE void slide_lanes(std::array<Lanes, Size>& line, MergeRule rule, MergeOrder order,
                                   Tally& tally) {
    CUBE2048_UNROLL
    for (std::size_t back = 2; back <= Size; ++back) {
        close_up(line, Size - back, mask_of<Lanes>(line[Size - back] == 0));
    }
    for (std::size_t passes = rule == MergeRule::Chain ? Size - 1 : 1; passes > 0; --passes) {
        if (order == MergeOrder::Leading) {
            CUBE2048_UNROLL
            for (std::size_t slot = 0; slot + 1 < Size; ++slot) {
                merge_slot(line, slot, is_pair(line[slot], line[slot + 1]), tally);
            }
        } else {
            Lanes merged{};
            CUBE2048_UNROLL
            for (std::size_t back = 2; back <= Size; ++back) {
                const std::size_t slot = Size - back;
                merged = Lanes(is_pair(line[slot], line[slot + 1]) & ~merged);
                merge_slot(line, slot, merged, tally);
            }
        }
    }
}

}  // namespace cube2048::coach

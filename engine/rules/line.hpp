#pragma once

#include <array>
#include <cstdint>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// One row or column. Slot 0 is the end that the tiles slide towards.
struct Line {
    std::array<Rank, Shape::max_flat> ranks{};
    int length = 0;
};

struct SlidLine {
    Line line;
    /// For each slot that held a tile, the slot where it ended.
    std::array<std::uint8_t, Shape::max_flat> destination{};
    std::uint64_t points = 0;
};

/// Powers of two slide as far as they can.
SlidLine slide_line(const Line& line, MergeRule rule, MergeOrder order);

/// Threes move one cell: all that is behind the first gap or merging pair.
SlidLine slide_threes_line(const Line& line);

}  // namespace cube2048

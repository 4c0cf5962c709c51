#pragma once

#include <array>
#include <cstdint>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// One row or column. Slot 0 is the end that the tiles slide towards.
struct Line {
    std::array<Rank, Shape::max_flat> ranks{};
    int length = 0;
    /// A bit for each slot that has a fitting.
    unsigned fixed = 0;
};

struct SlidLine {
    Line line;
    /// For each slot that held a tile, the slot where it ended.
    std::array<std::uint8_t, Shape::max_flat> destination{};
    std::uint64_t points = 0;
};

/// Powers of two slide as far as they can.
SlidLine slide_line(const Line& line, MergeRule rule, MergeOrder order);

/// The same among fittings, where the leading pair merges first and no tile merges twice.
SlidLine slide_fitted_line(const Line& line);

/// Threes move one cell: all that is behind the first gap or merging pair.
SlidLine slide_threes_line(const Line& line);

/// Whichever of those the rules and the line call for.
inline SlidLine slide_by_rules(const Rules& rules, const Line& line) {
    if (rules.tiles == Tiles::Threes) {
        return slide_threes_line(line);
    }
    return line.fixed != 0 ? slide_fitted_line(line)
                           : slide_line(line, rules.merge, rules.merge_order);
}

}  // namespace cube2048

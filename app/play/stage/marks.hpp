#pragma once

#include <bitset>

#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// Indexed by body cell.
using CellSet = std::bitset<max_cells>;

/// The tiles that some slide of their face would merge.
CellSet merging_cells(Shape shape, const Board& board);

/// What to draw attention to, by the cells that the posed tiles start from.
struct Marks {
    /// The layer that is gripped, suggested, or chosen by a held key.
    CellSet layer;
    /// The tiles equal to the one under the pointer.
    CellSet equals;
    /// The tiles that could merge after the gripped twist, and cannot now.
    CellSet opened;
    CellSet newest;
    /// By body face; while a layer is gripped, as it would be after the twist.
    std::bitset<6> merge_waiting;
};

Marks find_marks(const Stage& stage, const BoardPose& pose);

}  // namespace cube2048

#pragma once

#include <array>
#include <bitset>

#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// Indexed by body cell.
using CellSet = std::bitset<max_cells>;

/// The tiles that some slide of their face would merge.
CellSet merging_cells(const Rules& rules, const Position& position);

struct WaitingMerges {
    /// The most that one slide would make, or those of the slide that is aimed.
    int count = 0;
    /// The largest pair.
    Cell one;
    Cell other;
};

/// What to draw attention to, by the cells that the posed tiles start from.
struct Marks {
    /// The layer that is gripped, suggested, or chosen by a held key.
    CellSet layer;
    /// The cells that glow: the layer's, and those that the coach points to.
    CellSet lit;
    /// The tiles that could merge with the one under the pointer, and that one; and those
    /// that the coach points to.
    CellSet equals;
    /// The tiles that would merge: in the slide that is aimed or suggested, on the face that is
    /// pointed at, or after the twist in view and not before it.
    CellSet ringed;
    /// Where one twist would carry the chosen tile.
    CellSet targets;
    /// The bolts that hold the layer which is pulled, or was last refused.
    CellSet holding;
    CellSet newest;
    /// The body face whose slide is aimed or suggested.
    std::optional<Face> sliding;
    /// By body face; while a layer is gripped, as they would be after the twist.
    std::array<WaitingMerges, all_faces.size()> merges{};
};

Marks find_marks(const Stage& stage, const BoardPose& pose);

}  // namespace cube2048

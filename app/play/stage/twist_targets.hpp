#pragma once

#include <vector>

#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// A place that one twist would carry a tile to.
struct TwistTarget {
    /// In the body frame.
    Cell cell;
    /// As the cube is held.
    Move twist;
};

/// Leaves out the twists that the position refuses.
std::vector<TwistTarget> twist_targets(const Rules& rules, const Position& position, Cell tile);

/// Those of the tile that the player has chosen, if they may move.
std::vector<TwistTarget> offered_targets(const Stage& stage);

}  // namespace cube2048

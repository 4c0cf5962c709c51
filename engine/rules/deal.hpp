#pragma once

#include <optional>

#include "cube2048/position.hpp"

namespace cube2048 {

/// Puts the game's next new tile on the board, if there is room. With `Spawn::Front` it goes
/// to the front face while that has room.
std::optional<Tile> deal_tile(const Rules& rules, Position& position, Spawn where);

}  // namespace cube2048

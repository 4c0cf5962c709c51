#pragma once

#include <optional>
#include <span>

#include "cube2048/position.hpp"

namespace cube2048 {

/// Puts the game's next new tile on the board, if there is room. With `Spawn::Front` it goes
/// to the front face while that has room.
std::optional<Tile> deal_tile(const Rules& rules, Position& position, Spawn where);

/// With threes: puts the next card on one of these empty cells. There must be one.
Tile deal_card(const Rules& rules, Position& position, std::span<const Cell> eligible);

/// What a player knows of the coming tiles, once so many have been dealt.
Deck deck_in_view(const Rules& rules, std::uint32_t dealt);

}  // namespace cube2048

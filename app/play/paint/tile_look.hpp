#pragma once

#include <cstdint>

#include "cube2048/scramble.hpp"
#include "render/theme.hpp"

namespace cube2048 {

enum class TileLook : std::uint8_t {
    Plain,
    /// In a Scramble, a tile that is no piece. It is smaller and duller.
    Clutter,
    /// A piece of a Scramble, with a rim of the goal's gold.
    Piece,
    Goal,
};

/// `pieces` are those of the board that the tile is on.
TileLook look_of(const Rules& rules, Pieces pieces, Rank rank);

TileColours colours_of(const Theme& theme, Rank rank, TileLook look);

}  // namespace cube2048

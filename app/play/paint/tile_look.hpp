#pragma once

#include <cstdint>

#include "cube2048/scramble.hpp"
#include "render/label.hpp"
#include "render/theme.hpp"

namespace cube2048 {

enum class TileLook : std::uint8_t {
    Plain,
    /// In a Scramble, a tile that is no piece. It is smaller and duller.
    Clutter,
    /// A shard of the goal tile, edged with its gold.
    Piece,
    /// With threes, a 1: a round peg.
    Peg,
    /// With threes, a 2: a square with a ring for the peg, in the peg's colour.
    Socket,
    Goal,
};

/// Whether the tiles at the start add up to the goal, and no more will come.
bool is_goal_in_pieces(const Rules& rules);
/// The more of the goal that a piece is worth, the more of a tile it is.
Cutout shard_of(Rank goal, Rank rank);

/// `pieces` are those of the board that the tile is on.
TileLook look_of(const Rules& rules, Pieces pieces, Rank rank);

/// Whatever the tile's look. The ranks of threes take the theme's colours from their 3 up.
TileColours plain_colours(const Theme& theme, Tiles tiles, Rank rank);
TileColours colours_of(const Theme& theme, Tiles tiles, Rank rank, TileLook look);

Label label_of(Tiles tiles, Rank rank, bool brief);

}  // namespace cube2048

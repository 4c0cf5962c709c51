#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cube2048/coach.hpp"

namespace cube2048 {

/// What a move is for. Every claim holds when `line` is played with no new tiles, as
/// `play_without_dealing` plays it. Cells and faces are in the body frame.
struct Plan {
    enum class Aim : std::uint8_t {
        /// The move merges the two `tiles`.
        Merges,
        /// No slide could merge the two `tiles`. The move shifts the first, and then one does.
        LinesUp,
        /// No slide could merge the two `tiles`. The move shifts neither, and then one does.
        ClearsWay,
        /// The move brings the first of the two `tiles` nearer, and the line goes on to merge them.
        Approaches,
        /// The line goes on to merge the two `tiles`, though the move brings them no nearer.
        Prepares,
        /// With no merge in sight, the move leaves two `tiles` side by side that were not.
        Gathers,
        /// With no merge in sight, the move leaves the one tile, a largest, where it is.
        Keeps,
        /// With no merge in sight, the move shifts the one tile, a largest.
        Shifts,
        /// The board is empty, so there are no `tiles`.
        Waits,
    };

    struct Trip {
        Rank rank = no_tile;
        /// Where the tile is now.
        Cell from;
        /// Where the plan's first move leaves it, or the tile that it merged into.
        Cell to;

        friend bool operator==(Trip, Trip) = default;
    };

    struct Merge {
        /// As they stand just before the slide. More than two only under `merge: chain`.
        std::vector<Tile> parts;
        Tile made;

        friend bool operator==(const Merge&, const Merge&) = default;
    };

    Aim aim = Aim::Waits;
    /// The advice's turns and move, then what follows, to be played from the position's hold.
    std::vector<Move> line;
    /// The tiles that the move is for.
    std::vector<Trip> tiles;
    /// All that the line's last slide makes: the merge of `tiles`, then the largest first.
    std::vector<Merge> merges;
    /// On a flat board: the largest tile, if it is in a corner and the move leaves it there.
    std::optional<Tile> anchor;
    /// The advice's own, which with no new tiles may say how far the goal is.
    Reason reason;
    /// The cells to light up now: `tiles`, and the others that the last slide merges.
    std::vector<Cell> lit;
    /// For a gentler hint: all the cells of the faces that hold `tiles`, or on a flat board those
    /// of the first tile's row and column.
    std::vector<Cell> look;

    friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace cube2048

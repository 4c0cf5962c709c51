#pragma once

#include <vector>

#include "cube2048/position.hpp"

// A Scramble starts with the goal tile broken into pieces, to be put back together.

namespace cube2048 {

inline bool is_scramble(const Rules& rules) { return rules.scramble > 0; }

/// How the goal tile broke, starting from a list of pieces that holds only it.
struct Shatter {
    struct Halving {
        /// The place in the list of the piece that breaks. One half stays there, and the other
        /// goes to the end of the list, so halving `i` makes piece `i + 1`.
        int piece = 0;
        /// The rank of each half.
        Rank half = no_tile;
    };

    std::vector<Halving> halvings;
    /// The final list, with the body cell where each piece lands.
    std::vector<Tile> pieces;
};

/// Empty unless the rules are a Scramble's.
Shatter shatter(const Rules& rules);

/// The fewest tiles that add up to the goal. At the start these are the goal's own pieces; small
/// tiles that have been merged up to a piece's size serve as well as it does.
struct Pieces {
    /// It never rises as a game goes on, and is 1 exactly when the goal is reached.
    /// 0 if the rules are not a Scramble's.
    int left = 0;
    /// It never falls as a game goes on.
    Rank smallest = rank_limit;

    /// Equal tiles are all pieces or none is, so more than `left` tiles may be.
    bool includes(Rank rank) const { return rank >= smallest; }

    friend bool operator==(Pieces, Pieces) = default;
};

Pieces pieces_of(const Rules& rules, const Board& board);

/// The body cells that hold pieces.
std::vector<Cell> piece_cells(const Rules& rules, const Board& board);

}  // namespace cube2048

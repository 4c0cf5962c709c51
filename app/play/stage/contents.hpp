#pragma once

#include <cube2048/position.hpp>

namespace cube2048 {

/// Whether a body cell has a tile or a stone.
inline bool is_filled(const Position& position, Cell cell) {
    return position.board[cell] != no_tile || is_stone(position.fittings[cell]);
}

/// Whether every cell holds the same, however the cube is held.
inline bool has_same_contents(const Position& one, const Position& other) {
    return one.board == other.board && one.fittings == other.fittings;
}

}  // namespace cube2048

#pragma once

#include <array>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// The empty cells where a new tile may land, in the order of their numbers in the starting hold.
struct EligibleCells {
    /// `front` is a body face. With `Spawn::Front` only it counts, while it has room.
    EligibleCells(Shape shape, const Board& board, Spawn where, Face front) {
        if (where == Spawn::Front) {
            add_from(board, shape.cell({front, 0, 0}).index, shape.face_cells());
        }
        if (count == 0) {
            add_from(board, 0, shape.cell_count());
        }
    }

    std::array<Cell, max_cells> cells;
    int count = 0;

private:
    void add_from(const Board& board, int first, int length) {
        for (int i = first; i < first + length; ++i) {
            cells[count] = Cell(i);
            count += board[Cell(i)] == no_tile ? 1 : 0;
        }
    }
};

}  // namespace cube2048

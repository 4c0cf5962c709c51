#include <algorithm>

#include "cube2048/geometry.hpp"
#include "cube2048/position.hpp"

namespace cube2048 {

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
    std::vector<Move> legal;
    for (const Move move : Geometry::of(rules.shape).moves()) {
        Position trial = position;
        if (!play_without_dealing(rules, trial, move)) {
            legal.push_back(move);
        }
    }
    return legal;
}

int empty_cells(Shape shape, const Board& board) {
    // Counting the whole array vectorises, and the cells past the shape are always empty.
    std::uint8_t tiles = 0;
    for (const Rank rank : board.ranks) {
        tiles += rank != no_tile ? 1 : 0;
    }
    return shape.cell_count() - tiles;
}

bool has_pair(Shape shape, const Board& board, Face face) {
    return has_merge(Tiles::Twos, shape, board, face);
}

bool has_merge(Tiles tiles, Shape shape, const Board& board, Face face) {
    const auto at = [&](int row, int column) { return board[shape.cell({face, row, column})]; };
    for (int line = 0; line < shape.size; ++line) {
        for (int slot = 0; slot + 1 < shape.size; ++slot) {
            if (can_merge(tiles, at(line, slot), at(line, slot + 1)) ||
                can_merge(tiles, at(slot, line), at(slot + 1, line))) {
                return true;
            }
        }
    }
    return false;
}

bool can_slide(Shape shape, const Board& board, Face face) {
    return can_slide(Tiles::Twos, shape, board, face);
}

bool can_slide(Tiles tiles, Shape shape, const Board& board, Face face) {
    const auto cells =
        std::span(board.ranks).subspan(shape.cell({face, 0, 0}).index, shape.face_cells());
    const auto empty = std::ranges::count(cells, no_tile);
    return empty == 0 ? has_merge(tiles, shape, board, face) : empty < shape.face_cells();
}

bool is_won(const Rules& rules, const Position& position) { return position.top >= rules.goal; }

bool is_over(const Rules& rules, const Position& position) {
    if (position.moves >= rules.move_limit.value_or(max_moves)) {
        return true;
    }
    const int empty = empty_cells(rules.shape, position.board);
    if (!rules.shape.is_cube() && empty == rules.shape.cell_count()) {
        return true;
    }
    return empty == 0 && std::ranges::none_of(all_faces, [&](Face face) {
               return rules.shape.has(face) &&
                      has_merge(rules.tiles, rules.shape, position.board, face);
           });
}

}  // namespace cube2048

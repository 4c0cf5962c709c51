#include <algorithm>

#include "cube2048/geometry.hpp"
#include "cube2048/position.hpp"

namespace cube2048 {
namespace {

/// Fittings can hold every tile and layer on a board that has room, so each move must be tried.
bool is_stuck_among_fittings(const Rules& rules, const Position& position) {
    return legal_moves(rules, position).empty() && std::ranges::none_of(all_faces, [&](Face face) {
               return rules.shape.has(face) && can_slide_face(rules, position, face);
           });
}

}  // namespace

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

std::vector<Cell> bolts_holding(Shape shape, const Position& position, Move twist) {
    std::vector<Cell> bolts;
    if (shape.is_cube() && twist.is_twist() && twist.layer() < shape.size) {
        const Geometry& geometry = Geometry::of(shape);
        for (const Carry carry : geometry.carries(geometry.to_body(position.hold, twist))) {
            if (is_bolted(position.fittings[carry.from])) {
                bolts.push_back(carry.from);
            }
        }
    }
    return bolts;
}

int free_cells(Shape shape, const Position& position) {
    int count = empty_cells(shape, position.board);
    if (!position.fittings.empty()) {
        for (int i = 0; i < shape.cell_count(); ++i) {
            count -= is_stone(position.fittings[Cell(i)]) ? 1 : 0;
        }
    }
    return count;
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

bool can_slide_face(const Rules& rules, const Position& position, Face face) {
    if (position.fittings.empty()) {
        return can_slide(rules.tiles, rules.shape, position.board, face);
    }
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        Position trial{
            .board = position.board, .hold = Hold().facing(face), .fittings = position.fittings};
        return !play_without_dealing(rules, trial, Move::slide(direction));
    });
}

bool is_won(const Rules& rules, const Position& position) { return position.top >= rules.goal; }

bool is_over(const Rules& rules, const Position& position) {
    if (position.moves >= rules.move_limit.value_or(max_moves)) {
        return true;
    }
    if (!position.fittings.empty()) {
        return is_stuck_among_fittings(rules, position);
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

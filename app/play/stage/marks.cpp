#include "app/play/stage/marks.hpp"

#include <algorithm>

#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

/// Calls `visit` with every two equal tiles that have only empty cells between them in a line.
template <typename Visit>
void for_each_pair(Shape shape, const Board& board, Visit visit) {
    for (int i = 0; i < shape.cell_count(); ++i) {
        const Cell cell(i);
        for (const bool across : {true, false}) {
            Place next = shape.place(cell);
            int& slot = across ? next.column : next.row;
            do {
                ++slot;
            } while (slot < shape.size && board[shape.cell(next)] == no_tile);
            if (slot < shape.size && board[shape.cell(next)] == board[cell]) {
                visit(cell, shape.cell(next));
            }
        }
    }
}

void mark_layer(CellSet& cells, Shape shape, Move body_twist) {
    for (const Carry carry : Geometry::of(shape).carries(body_twist)) {
        cells.set(carry.from.index);
    }
}

/// Marks the pairs that a twist would make, and returns the board after it.
Board mark_opened(CellSet& opened, Shape shape, const BoardPose& pose) {
    Board after;
    std::array<Cell, max_cells> origin;
    for (const TileSprite& sprite : pose.sprites) {
        after[sprite.to] = sprite.rank;
        origin[sprite.to.index] = sprite.from;
    }
    std::vector<std::pair<int, int>> pairs_now;
    for_each_pair(shape, pose.board,
                  [&](Cell a, Cell b) { pairs_now.emplace_back(a.index, b.index); });
    for_each_pair(shape, after, [&](Cell a, Cell b) {
        const std::pair<int, int> pair = std::minmax(origin[a.index].index, origin[b.index].index);
        if (std::ranges::find(pairs_now, pair) == pairs_now.end()) {
            opened.set(pair.first).set(pair.second);
        }
    });
    return after;
}

}  // namespace

CellSet merging_cells(Shape shape, const Board& board) {
    CellSet cells;
    for_each_pair(shape, board, [&](Cell a, Cell b) { cells.set(a.index).set(b.index); });
    return cells;
}

Marks find_marks(const Stage& stage, const BoardPose& pose) {
    const Shape shape = stage.shape();
    const Attention& attention = stage.attention;
    Marks marks;
    Board coming = stage.position().board;
    if (pose.layer && pose.layer->gripped) {
        mark_layer(marks.layer, shape, pose.layer->twist);
        coming = mark_opened(marks.opened, shape, pose);
    } else if (pose.layer && attention.held_layer) {
        mark_layer(marks.layer, shape, pose.layer->twist);
    } else if (const auto held = attention.held_layer;
               held && shape.is_cube() && *held < shape.size) {
        for (const Move seen : {Move::twist(Axis::Y, *held, Spin::Clockwise),
                                Move::twist(Axis::X, shape.size - 1 - *held, Spin::Clockwise)}) {
            mark_layer(marks.layer, shape, Geometry::of(shape).to_body(stage.hold(), seen));
        }
    } else if (const auto& hint = attention.suggestion;
               hint && hint->move && hint->move->is_twist() && !pose.layer) {
        mark_layer(marks.layer, shape, Geometry::of(shape).to_body(stage.hold(), *hint->move));
    }
    for_each_pair(shape, coming, [&](Cell cell, Cell) {
        marks.merge_waiting.set(static_cast<int>(shape.place(cell).face));
    });
    for (const TileSprite& sprite : pose.sprites) {
        marks.equals[sprite.from.index] = marks.layer.none() && attention.hovered &&
                                          pose.board[*attention.hovered] == sprite.rank;
    }
    if (pose.board == stage.position().board) {
        for (const Tile& tile : stage.newest_tiles()) {
            marks.newest.set(tile.cell.index);
        }
    }
    return marks;
}

}  // namespace cube2048

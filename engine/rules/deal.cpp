#include "engine/rules/deal.hpp"

#include <algorithm>

namespace cube2048 {
namespace {

/// Empty cells in the order of their numbers in the starting hold.
struct EmptyCells {
    std::array<Cell, max_cells> cells;
    int count = 0;

    void add_from(const Board& board, int first, int length) {
        for (int i = first; i < first + length; ++i) {
            cells[count] = Cell(i);
            count += board[Cell(i)] == no_tile ? 1 : 0;
        }
    }
};

}  // namespace

std::optional<Tile> deal_tile(const Rules& rules, Position& position, Spawn where) {
    const Shape shape = rules.shape;
    EmptyCells eligible;
    if (where == Spawn::Front) {
        const Cell first = shape.cell({position.hold.to_body(Face::Front), 0, 0});
        eligible.add_from(position.board, first.index, shape.face_cells());
    }
    if (eligible.count == 0) {
        eligible.add_from(position.board, 0, shape.cell_count());
    }
    if (eligible.count == 0) {
        return std::nullopt;
    }
    const std::uint64_t number = position.dealt++;
    const bool four = draw(rules.seed, 2 * number + 1) % 100 < position.four_chance;
    const Tile tile{eligible.cells[draw(rules.seed, 2 * number) % eligible.count],
                    static_cast<Rank>(four ? 2 : 1)};
    position.board[tile.cell] = tile.rank;
    position.fours_dealt += four ? 1 : 0;
    position.top = std::max(position.top, tile.rank);
    return tile;
}

}  // namespace cube2048

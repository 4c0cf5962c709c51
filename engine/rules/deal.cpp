#include "engine/rules/deal.hpp"

#include <algorithm>

#include "engine/rules/eligible_cells.hpp"

namespace cube2048 {

std::optional<Tile> deal_tile(const Rules& rules, Position& position, Spawn where) {
    const EligibleCells eligible(rules.shape, position.board, where,
                                 position.hold.to_body(Face::Front));
    if (eligible.count == 0) {
        return std::nullopt;
    }
    // A Scramble's halvings and landings have used the first numbers.
    const int used = std::max(0, 2 * rules.scramble - 1);
    const std::uint64_t number = std::uint64_t{position.dealt++} + used;
    const bool four = draw(rules.seed, 2 * number + 1) % 100 < position.four_chance;
    const Tile tile{eligible.cells[draw(rules.seed, 2 * number) % eligible.count],
                    static_cast<Rank>(four ? 2 : 1)};
    position.board[tile.cell] = tile.rank;
    position.fours_dealt += four ? 1 : 0;
    position.top = std::max(position.top, tile.rank);
    return tile;
}

}  // namespace cube2048

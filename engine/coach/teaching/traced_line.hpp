#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "engine/coach/teaching/outcome.hpp"

namespace cube2048::coach {

/// Moves played from a position, with each stone and unmerged tile traced back to its first cell.
struct TracedLine {
    explicit TracedLine(const Position& start) : position(start) {
        for (int index = 0; index < max_cells; ++index) {
            origins[index] = Cell(index);
        }
    }

    void play(const Mover& mover, const Advice& spelt, const Outcome& outcome) {
        const auto before = std::exchange(origins, {});
        for (int index = 0; index < mover.shape().cell_count(); ++index) {
            const Cell cell(index);
            if (is_stone(position.fittings[cell]) ||
                (position.board[cell] != no_tile && !outcome.merges(cell))) {
                origins[outcome.destination(cell).index] = before[index];
            }
        }
        tokens.insert(tokens.end(), spelt.turns.begin(), spelt.turns.end());
        tokens.push_back(spelt.move);
        position.hold = spelt.hold;
        play_without_dealing(mover.rules(), position, spelt.move);
        ++moves;
    }

    std::optional<TilePair> origin_of(TilePair pair) const {
        const std::optional<Cell> first = origins[pair.first.cell.index];
        const std::optional<Cell> second = origins[pair.second.cell.index];
        if (!first || !second) {
            return std::nullopt;
        }
        return TilePair{{*first, pair.first.rank}, {*second, pair.second.rank}};
    }

    Position position;
    std::vector<Move> tokens;
    int moves = 0;
    std::array<std::optional<Cell>, max_cells> origins;
};

}  // namespace cube2048::coach

#include "engine/coach/new_tiles.hpp"

#include "engine/rules/eligible_cells.hpp"

namespace cube2048::coach {
namespace {

/// A number below `bound`, from this guess's share of the range.
int spread(std::uint64_t chance, Guess guess, int bound) {
    const auto share = static_cast<int>((chance % 1024 + guess.number) % guess.count);
    const auto within = static_cast<int>((chance >> 10) % 1024);
    return (share * 1024 + within) * bound / (guess.count * 1024);
}

}  // namespace

void deal_guess(const Mover& mover, const Position& position, const Step& step, Guess guess,
                Board& board) {
    const Shape shape = mover.shape();
    const Face front = step.move.is_slide() ? step.face : position.hold.to_body(Face::Front);
    for (int tile = 0; tile < mover.tiles_dealt(step); ++tile) {
        const EligibleCells gaps(shape, board, mover.rules().spawn, front);
        if (gaps.count > 0) {
            const std::uint64_t chance = draw(position.moves, tile);
            const bool four = spread(chance >> 32, guess, 100) < position.four_chance;
            board[gaps.cells[spread(chance, guess, gaps.count)]] = four ? 2 : 1;
        }
    }
}

}  // namespace cube2048::coach

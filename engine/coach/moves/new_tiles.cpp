#include "engine/coach/moves/new_tiles.hpp"

#include "engine/rules/eligible_cells.hpp"

namespace cube2048::coach {
namespace {

/// A number below `bound`, from this guess's share of the range.
int spread(std::uint64_t chance, Guess guess, int bound) {
    const auto share = static_cast<int>((chance % 1024 + guess.number) % guess.count);
    const auto within = static_cast<int>((chance >> 10) % 1024);
    return (share * 1024 + within) * bound / (guess.count * 1024);
}

/// The tile in view comes first, and any card may follow it.
Rank guess_card(const Position& position, int tile, std::uint64_t chance, Guess guess) {
    return tile == 0 && position.deck.next != no_tile
               ? position.deck.next
               : position.deck.card_at(spread(chance, guess, position.deck.left()));
}

void enter_guess(const Mover& mover, const Position& position, const Step& slide, Guess guess,
                 Board& board) {
    Board trial = position.board;
    const Entries entries(mover.shape().size, slide, mover.make(slide, trial));
    const std::uint64_t chance = draw(position.moves, 0);
    board[entries.cells[spread(chance, guess, entries.count)]] =
        guess_card(position, 0, chance >> 32, guess);
}

}  // namespace

void deal_guess(const Mover& mover, const Position& position, const Step& step, Guess guess,
                Board& board) {
    const Shape shape = mover.shape();
    const bool has_deck = mover.rules().tiles == Tiles::Threes;
    if (has_deck && step.move.is_slide() && mover.tiles_dealt(step) > 0) {
        enter_guess(mover, position, step, guess, board);
        return;
    }
    const Face front = step.move.is_slide() ? step.face : position.hold.to_body(Face::Front);
    for (int tile = 0; tile < mover.tiles_dealt(step); ++tile) {
        const EligibleCells gaps(shape, board, mover.rules().spawn, front);
        if (gaps.count > 0) {
            const std::uint64_t chance = draw(position.moves, tile);
            const bool four = spread(chance >> 32, guess, 100) < position.four_chance;
            board[gaps.cells[spread(chance, guess, gaps.count)]] =
                has_deck ? guess_card(position, tile, chance >> 32, guess)
                : four   ? 2
                         : 1;
        }
    }
}

}  // namespace cube2048::coach

#include "engine/rules/deal.hpp"

#include <algorithm>

#include "engine/rules/eligible_cells.hpp"

namespace cube2048 {
namespace {

/// The deck with the game's new tile number `number` turned up.
Deck deck_at(std::uint64_t seed, std::uint64_t number) {
    Deck deck;
    for (std::uint64_t k = number - number % Deck::size; k <= number; ++k) {
        deck = deck.showing(deck.card_at(static_cast<int>(draw(seed, 2 * k + 1) % deck.left())));
    }
    return deck;
}

}  // namespace

Deck deck_in_view(const Rules& rules, std::uint32_t dealt) {
    return rules.tiles == Tiles::Threes && rules.spawn != Spawn::None ? deck_at(rules.seed, dealt)
                                                                      : Deck();
}

Rules dealing_first(Rules rules, Rank next) {
    if (next != no_tile && next <= three && deck_in_view(rules, 0).next != no_tile) {
        while (deck_at(rules.seed, 0).next != next) {
            ++rules.seed;
        }
    }
    return rules;
}

Tile deal_card(const Rules& rules, Position& position, std::span<const Cell> eligible) {
    const std::uint64_t number = position.dealt++;
    const Tile tile{eligible[draw(rules.seed, 2 * number) % eligible.size()],
                    deck_at(rules.seed, number).next};
    position.board[tile.cell] = tile.rank;
    position.top = std::max(position.top, tile.rank);
    position.deck = deck_in_view(rules, position.dealt);
    return tile;
}

std::optional<Tile> deal_tile(const Rules& rules, Position& position, Spawn where) {
    const EligibleCells eligible(rules.shape, position.board, where,
                                 position.hold.to_body(Face::Front));
    if (eligible.count == 0) {
        return std::nullopt;
    }
    if (rules.tiles == Tiles::Threes) {
        return deal_card(rules, position, std::span(eligible.cells).first(eligible.count));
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

#pragma once

#include <array>
#include <cstdint>

#include "cube2048/tiles.hpp"

namespace cube2048 {

/// What a player of threes knows of the coming tiles: the next, and by counting, the cards that
/// are left. It holds nothing of their order, so a coach may see it.
struct Deck {
    static constexpr int copies = 4;
    static constexpr int size = three * copies;

    /// No tile if the game has no deck, or deals no more.
    Rank next = no_tile;
    /// How many 1s, 2s and 3s the tile after `next` is drawn from.
    std::array<std::uint8_t, three> unseen{copies, copies, copies};

    constexpr int left(Rank card) const { return unseen[card - 1]; }
    constexpr int left() const { return unseen[0] + unseen[1] + unseen[2]; }

    /// With an unseen card turned up as the next. After the last, the deck is full again.
    constexpr Deck showing(Rank card) const {
        Deck turned{card, unseen};
        --turned.unseen[card - 1];
        return turned.left() > 0 ? turned : Deck{card};
    }

    /// Of the unseen cards in rising order.
    constexpr Rank card_at(int index) const {
        return index < left(1) ? 1 : index < left(1) + left(2) ? 2 : three;
    }

    friend bool operator==(Deck, Deck) = default;
};

}  // namespace cube2048

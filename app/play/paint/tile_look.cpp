#include "app/play/paint/tile_look.hpp"

#include <algorithm>

namespace cube2048 {

TileLook look_of(const Rules& rules, Pieces pieces, Rank rank) {
    if (rank == rules.goal) {
        return TileLook::Goal;
    }
    if (!is_scramble(rules)) {
        return TileLook::Plain;
    }
    return pieces.includes(rank) ? TileLook::Piece : TileLook::Clutter;
}

TileColours colours_of(const Theme& theme, Rank rank, TileLook look) {
    if (look == TileLook::Goal) {
        return theme.goal;
    }
    const TileColours plain = theme.tile(rank);
    if (look != TileLook::Clutter) {
        return plain;
    }
    const Colour fill = mix(plain.fill, theme.socket, 0.42F);
    const auto readable = [&](Colour ink) { return contrast(fill, ink); };
    constexpr float enough = 4.5F;
    return {fill, readable(plain.ink) >= enough
                      ? plain.ink
                      : std::ranges::max({rgb(0x000000), rgb(0xffffff)}, {}, readable)};
}

}  // namespace cube2048

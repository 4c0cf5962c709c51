#include "app/play/paint/tile_look.hpp"

#include <algorithm>
#include <array>

namespace cube2048 {

bool is_goal_in_pieces(const Rules& rules) {
    if (rules.spawn != Spawn::None || rules.tiles != Tiles::Twos) {
        return false;
    }
    std::uint64_t sum = 0;
    for (const Rank rank : rules.start) {
        sum += rank == no_tile ? 0 : tile_value(rank);
    }
    return sum == tile_value(rules.goal);
}

Cutout shard_of(Rank goal, Rank rank) {
    constexpr std::array shards{Cutout::Half, Cutout::Quarter, Cutout::Eighth, Cutout::Sliver,
                                Cutout::Chip};
    return shards[std::clamp<int>(goal - rank, 1, shards.size()) - 1];
}

TileLook look_of(const Rules& rules, Pieces pieces, Rank rank) {
    if (rank == rules.goal) {
        return TileLook::Goal;
    }
    if (rules.tiles == Tiles::Threes && rank < three) {
        return rank == 1 ? TileLook::Peg : TileLook::Socket;
    }
    if (!is_scramble(rules)) {
        return is_goal_in_pieces(rules) ? TileLook::Piece : TileLook::Plain;
    }
    return !pieces.includes(rank) ? TileLook::Clutter
           : rank < rules.goal    ? TileLook::Piece
                                  : TileLook::Plain;
}

TileColours plain_colours(const Theme& theme, Tiles tiles, Rank rank) {
    if (tiles == Tiles::Twos) {
        return theme.tile(rank);
    }
    // One light and one dark, and far along, where the tiles that share them are rare. A green peg
    // would pass for a badge.
    constexpr int peg = 15;
    constexpr int socket = 10;
    return theme.tile(rank == 1 ? peg : rank == 2 ? socket : rank - 2);
}

Label label_of(Tiles tiles, Rank rank, bool brief) {
    if (tiles == Tiles::Twos) {
        return {rank, brief};
    }
    return rank < three ? Label{.count = rank}
                        : Label{.exponent = static_cast<std::uint8_t>(rank - three),
                                .brief = brief,
                                .tripled = true};
}

TileColours colours_of(const Theme& theme, Tiles tiles, Rank rank, TileLook look) {
    if (look == TileLook::Goal) {
        return theme.goal;
    }
    const TileColours plain = plain_colours(theme, tiles, rank);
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

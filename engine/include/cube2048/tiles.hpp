#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cube2048/board.hpp"

// Tile arithmetic: which tiles merge, into what, and what each is worth and shows.

namespace cube2048 {

/// The family of tiles that a game is played with. It gives each `Rank` its meaning.
enum class Tiles : std::uint8_t {
    /// Powers of two: equal tiles merge into their sum.
    Twos,
    /// 1, 2, 3, 6, 12 and so on. A 1 and a 2 make a 3, and from there equal tiles merge. A slide
    /// moves one cell, and new tiles come from a `Deck`.
    Threes,
};

/// With threes, the tiles up to this one have their rank for their value.
inline constexpr Rank three = 3;

/// Whether two cells hold tiles that merge when they meet.
constexpr bool can_merge(Tiles tiles, Rank a, Rank b) {
    switch (tiles) {
        case Tiles::Twos: return a != no_tile && a == b;
        case Tiles::Threes: return a >= three ? a == b : a * b == 2;
    }
    return false;
}

/// What two tiles that can merge become. Its value is the merge's score.
constexpr Rank merged_tile(Tiles tiles, Rank a, [[maybe_unused]] Rank b) {
    switch (tiles) {
        case Tiles::Twos: return static_cast<Rank>(a + 1);
        case Tiles::Threes: return a < three ? three : static_cast<Rank>(a + 1);
    }
    return no_tile;
}

/// 0 for no tile.
constexpr std::uint64_t value_of_tile(Tiles tiles, Rank rank) {
    switch (tiles) {
        case Tiles::Twos: return tile_value(rank);
        case Tiles::Threes: return rank < three ? rank : std::uint64_t{3} << (rank - three);
    }
    return 0;
}

/// The tile with this value, if there is one.
constexpr std::optional<Rank> tile_of_value(Tiles tiles, std::uint64_t value) {
    for (Rank rank = 1; rank <= rank_limit; ++rank) {
        if (value_of_tile(tiles, rank) == value) {
            return rank;
        }
    }
    return std::nullopt;
}

/// The smallest goal: a 4, or a 6.
constexpr Rank least_goal(Tiles tiles) { return tiles == Tiles::Threes ? 4 : 2; }

/// The largest tile that a goal or a set position may name: 2^40, or 3·2^38.
constexpr Rank largest_set_tile(Tiles tiles) {
    return tiles == Tiles::Threes ? max_set_rank + 1 : max_set_rank;
}

enum class LabelLength : std::uint8_t {
    /// In full up to 65536, then 128K, 2M, 1G, 4T. Never rounded: 1536K comes before 3M.
    Full,
    /// For small tiles: 1024 is already 1K.
    Brief,
};

/// The number that a tile shows. Empty for no tile.
std::string tile_label(Tiles tiles, Rank rank, LabelLength length = LabelLength::Full);

}  // namespace cube2048

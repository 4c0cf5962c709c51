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
};

/// Whether two cells hold tiles that merge when they meet.
constexpr bool can_merge(Tiles tiles, Rank a, Rank b) {
    switch (tiles) {
        case Tiles::Twos: return a != no_tile && a == b;
    }
    return false;
}

/// What two tiles that can merge become. Its value is the merge's score.
constexpr Rank merged_tile(Tiles tiles, Rank a, [[maybe_unused]] Rank b) {
    switch (tiles) {
        case Tiles::Twos: return static_cast<Rank>(a + 1);
    }
    return no_tile;
}

/// 0 for no tile.
constexpr std::uint64_t value_of_tile(Tiles tiles, Rank rank) {
    switch (tiles) {
        case Tiles::Twos: return tile_value(rank);
    }
    return 0;
}

/// The tile with this value, if there is one.
constexpr std::optional<Rank> tile_of_value(Tiles tiles, std::uint64_t value) {
    for (Rank rank = 1; rank < rank_limit; ++rank) {
        if (value_of_tile(tiles, rank) == value) {
            return rank;
        }
    }
    return std::nullopt;
}

enum class LabelLength : std::uint8_t {
    /// In full up to 65536, then 128K, 2M, 1G, 4T.
    Full,
    /// For small tiles: 1024 is already 1K.
    Brief,
};

/// The number that a tile shows. Empty for no tile.
std::string tile_label(Tiles tiles, Rank rank, LabelLength length = LabelLength::Full);

}  // namespace cube2048

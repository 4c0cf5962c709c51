#pragma once

#include <array>
#include <span>
#include <string_view>

#include "render/colour.hpp"

namespace cube2048 {

struct TileColours {
    Colour fill;
    Colour ink;
};

/// The materials of stones, ice and bolts.
struct FittingColours {
    Colour stone = rgb(0x7b7670);
    Colour ice = rgb(0x9fe3fa);
    Colour glint = rgb(0xffffff);
    Colour steel = rgb(0xc3cbd6);
    /// The lines that part them from a tile or a socket of any colour.
    Colour seam = rgb(0x1c2230);
};

/// Every colour of the game, scene and overlay alike.
struct Theme {
    static constexpr int tile_count = 20;

    /// What settings and the command line call it.
    std::string_view key;
    /// In English, for `tr`.
    const char* name = "";

    Colour sky_top;
    Colour sky_bottom;
    /// The pool of light behind the cube.
    Colour glow;
    Colour shadow;

    Colour core;
    Colour piece;
    Colour socket;
    /// What tells the faces apart, in the order U R F D L B of the starting hold.
    std::array<Colour, 6> face_tints;

    Colour panel;
    Colour control;
    Colour text;
    Colour muted_text;
    /// The main button, the front face and the coach's arrow.
    Colour accent;
    Colour on_accent;
    /// A chosen layer, and the tiles equal to the one under the pointer.
    Colour highlight;
    /// A merge that is waiting.
    Colour good;
    Colour danger;

    Colour bronze;
    Colour silver;
    Colour gold;
    /// A review's grades, from the best move to a blunder.
    std::array<Colour, 5> grades;

    /// The goal tile, whatever its value. Its ink also rims it, and the pieces of a Scramble.
    TileColours goal;
    /// For 2, 4, 8 and on to 2^20.
    std::array<TileColours, tile_count> tiles;
    FittingColours fittings{};

    /// Past 2^20 the last ten colours come round again.
    TileColours tile(int exponent) const;
};

/// In the order that the settings offer them.
std::span<const Theme> all_themes();
/// Null if no theme has this key.
const Theme* find_theme(std::string_view key);
const Theme& default_theme();
const Theme& theme_or_default(std::string_view key);

}  // namespace cube2048

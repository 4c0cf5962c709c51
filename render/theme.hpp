#pragma once

#include <array>

#include "render/colour.hpp"

namespace cube2048 {

struct TileColours {
    Colour fill;
    Colour ink;
};

/// Every colour of the game, scene and overlay alike.
struct Theme {
    static constexpr int tile_count = 20;

    Colour sky_top;
    Colour sky_bottom;
    /// The pool of light behind the cube.
    Colour glow;
    Colour shadow;

    Colour core;
    Colour piece;
    Colour socket;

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

    /// For 2, 4, 8 and on to 2^20.
    std::array<TileColours, tile_count> tiles;

    /// Past 2^20 the last ten colours come round again.
    TileColours tile(int exponent) const;

    static const Theme& dark();
    static const Theme& light();
    static const Theme& high_contrast();
};

}  // namespace cube2048

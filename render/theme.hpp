#pragma once

#include <array>
#include <span>
#include <string_view>

#include "render/colour.hpp"
#include "render/scenery.hpp"

namespace cube2048 {

struct TileColours {
    Colour fill;
    Colour ink;
};

/// The materials of stones, ice and bolts.
struct FittingColours {
    Colour stone = rgb(0x8b8683);
    Colour ice = rgb(0x8fdcf7);
    Colour glint = rgb(0xffffff);
    Colour steel = rgb(0xd5dce6);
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

    Scenery scenery;
    Colour shadow;
    /// The cube's inside, which shows in its grooves.
    Colour core;
    /// Its porcelain, in full light.
    Colour piece;
    /// The light that a face has left when it turns from the sun.
    Colour shade;
    Colour socket;
    /// How much of its face's tint the porcelain takes, round the cells and in them.
    float frame_glaze = 0.14F;
    float socket_glaze = 0.27F;
    /// The net is a drawing and not a thing, so at night it is dark, and only its tiles shine.
    Colour net_frame;
    Colour net_socket;
    /// What tells the faces apart, in the order U R F D L B of the starting hold.
    std::array<Colour, 6> face_tints;

    /// Over the game, behind a card.
    Colour veil;
    Colour panel;
    Colour control;
    Colour text;
    Colour muted_text;
    /// Words that matter, the front face and the coach's arrow.
    Colour accent;
    Colour on_accent;
    /// The one main button.
    TileColours primary;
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

    /// The goal tile, whatever its value. Its ink is the gold that rims and mends its shards.
    TileColours goal;
    /// For 2, 4, 8 and on to 2^20.
    std::array<TileColours, tile_count> tiles;
    FittingColours fittings{};

    /// As under the light of the sky alone, by `amount` from 0 to 1.
    Colour in_shade(Colour colour, float amount) const {
        return mix(colour, {colour.r * shade.r, colour.g * shade.g, colour.b * shade.b}, amount);
    }
    /// Past 2^20 the last ten colours come round again.
    TileColours tile(int exponent) const;
};

/// In the order that the settings offer them, and in the first landscape.
std::span<const Theme> all_themes();
/// Null if no theme has this key.
const Theme* find_theme(std::string_view key);
/// The same theme, in the colours of a landscape.
const Theme& theme_in(const Theme& theme, Landscape landscape);
const Theme& default_theme();
const Theme& theme_or_default(std::string_view key);

}  // namespace cube2048

#include "render/theme.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace cube2048 {
namespace {

using Fills = std::array<std::uint32_t, Theme::tile_count>;

// Neighbours differ in lightness or along blue-yellow, which colour-blind players see too.
constexpr Fills glazed_fills{0x7ccfbb, 0xfcd37a, 0xf07a28, 0xcc3347, 0xf78fc0, 0x7c4ddb, 0x55b9f7,
                             0x0b7a72, 0xaede62, 0x2050cc, 0xffc010, 0xad2488, 0x22e8f0, 0x9a4618,
                             0xbca4ff, 0x2a7a2e, 0xff9f80, 0x1d3590, 0xf2f77e, 0x66175e};

constexpr Fills bold_fills{0xffffff, 0x0b45c4, 0xffe600, 0x8f1500, 0x63d3ff, 0x00594a, 0xffa63d,
                           0x6a1fb0, 0x9cf27a, 0x9c0056, 0xffd98c, 0x12247a, 0xff9ec7, 0x4d4a00,
                           0x9dfff0, 0x5c2a14, 0xc2adff, 0x003f57, 0xbdbd2e, 0x45004a};

std::array<TileColours, Theme::tile_count> inked(const Fills& fills, Colour dark_ink) {
    constexpr Colour white = rgb(0xffffff);
    std::array<TileColours, Theme::tile_count> tiles;
    for (std::size_t i = 0; i < fills.size(); ++i) {
        const Colour fill = rgb(fills[i]);
        tiles[i] = {fill, contrast(fill, white) > contrast(fill, dark_ink) ? white : dark_ink};
    }
    return tiles;
}

/// Marks a name for po/extract, as the engine's `msgid` does for the layers that link it.
constexpr const char* msgid(const char* english) { return english; }

/// In degrees. A theme fixes each lightness, so that any hues keep its contrast.
struct Hues {
    float zenith;
    float horizon;
    float disc;
    float far_land;
    float near_land;
    float accent;
};

constexpr std::array<Hues, landscape_count> landscape_hues{{
    {250, 60, 65, 215, 170, 280},
    {325, 70, 45, 25, 72, 5},
    {215, 110, 95, 165, 212, 235},
    {205, 75, 90, 15, 42, 28},
    {278, 215, 350, 268, 228, 258},
    {300, 40, 70, 320, 282, 312},
    {185, 115, 100, 190, 138, 160},
    {290, 20, 80, 295, 352, 345},
}};

/// Dark yellows and oranges are mud, so the nights keep between teal and wine.
constexpr std::array<Hues, landscape_count> night_hues{{
    {268, 300, 290, 255, 215, 280},
    {275, 355, 8, 330, 345, 305},
    {255, 205, 195, 225, 245, 250},
    {320, 18, 25, 0, 12, 335},
    {272, 245, 290, 262, 275, 265},
    {305, 325, 345, 310, 312, 305},
    {235, 170, 160, 195, 172, 215},
    {255, 290, 335, 280, 300, 285},
}};

constexpr std::array<Colour, 6> glazes{rgb(0xffc040), rgb(0xf2607a), rgb(0x4a96f5),
                                       rgb(0xa870f0), rgb(0x2fbf80), rgb(0x8890ad)};
constexpr TileColours goal_colours{.fill = rgb(0x1d1238), .ink = rgb(0xffd75e)};
constexpr TileColours gilt_button{.fill = rgb(0xffc53d), .ink = rgb(0x2a1a45)};

Theme light_theme(Landscape landscape) {
    const Hues hues = landscape_hues[static_cast<int>(landscape)];
    return {.key = "light",
            .name = msgid("Light"),
            .scenery = {.landscape = landscape,
                        .zenith = oklch(0.84F, 0.075F, hues.zenith),
                        .horizon = oklch(0.95F, 0.045F, hues.horizon),
                        .disc = oklch(0.87F, 0.11F, hues.disc),
                        .sky_marks = rgb(0xffffff).faded(0.75F),
                        .ridges = {oklch(0.82F, 0.07F, hues.far_land),
                                   oklch(0.79F, 0.095F, hues.near_land),
                                   oklch(0.87F, 0.08F, hues.near_land)},
                        .ground = oklch(0.82F, 0.075F, hues.near_land + 20)},
            .shadow = oklch(0.35F, 0.08F, hues.accent).faded(0.42F),
            .core = rgb(0xcf9428),
            .piece = rgb(0xfffdf8),
            .shade = oklch(0.7F, 0.075F, 290),
            .socket = rgb(0xe9e4e6),
            .net_frame = rgb(0xfffdf8),
            .net_socket = rgb(0xf4f0f2),
            .face_tints = glazes,
            .veil = oklch(0.3F, 0.06F, 285).faded(0.55F),
            .panel = oklch(0.99F, 0.008F, 85),
            .control = oklch(0.94F, 0.022F, hues.accent),
            .text = oklch(0.25F, 0.055F, hues.accent),
            .muted_text = oklch(0.385F, 0.05F, hues.accent),
            .accent = oklch(0.385F, 0.16F, hues.accent),
            .on_accent = rgb(0xffffff),
            .primary = gilt_button,
            .highlight = rgb(0x2563d6),
            .good = rgb(0x04764a),
            .danger = rgb(0x8c0a20),
            .bronze = rgb(0x8f4218),
            .silver = rgb(0x737e91),
            .gold = rgb(0xb88a00),
            .grades = {rgb(0x04764a), rgb(0x4a8fe8), rgb(0xb58900), rgb(0xa62f08), rgb(0x8a1260)},
            .goal = goal_colours,
            .tiles = inked(glazed_fills, rgb(0x25202e))};
}

Theme dark_theme(Landscape landscape) {
    const Hues hues = night_hues[static_cast<int>(landscape)];
    return {.key = "dark",
            .name = msgid("Dark"),
            .scenery = {.landscape = landscape,
                        .zenith = oklch(0.2F, 0.07F, hues.zenith),
                        .horizon = oklch(0.39F, 0.12F, hues.horizon),
                        .disc = oklch(0.41F, 0.125F, hues.disc),
                        .sky_marks = rgb(0xfff2d0),
                        .is_night = true,
                        .ridges = {oklch(0.31F, 0.095F, hues.far_land),
                                   oklch(0.23F, 0.07F, hues.far_land),
                                   oklch(0.33F, 0.085F, hues.near_land)},
                        .ground = oklch(0.2F, 0.06F, hues.accent)},
            .shadow = rgb(0x03030c).faded(0.7F),
            .core = rgb(0xd9a441),
            .piece = oklch(0.93F, 0.025F, 290),
            .shade = oklch(0.52F, 0.13F, 285),
            .socket = oklch(0.86F, 0.02F, 300),
            .net_frame = oklch(0.4F, 0.05F, 285),
            .net_socket = oklch(0.25F, 0.075F, 280),
            .face_tints = glazes,
            .veil = oklch(0.14F, 0.05F, hues.zenith).faded(0.74F),
            .panel = oklch(0.29F, 0.065F, hues.accent),
            .control = oklch(0.375F, 0.075F, hues.accent),
            .text = rgb(0xfaf6ee),
            .muted_text = oklch(0.84F, 0.04F, hues.accent),
            .accent = rgb(0xffcb57),
            .on_accent = rgb(0x261c08),
            .primary = gilt_button,
            .highlight = rgb(0x4d8dff),
            .good = rgb(0x52e3a4),
            .danger = rgb(0xffa8a0),
            .bronze = rgb(0xcf7f4a),
            .silver = rgb(0xcfd8e8),
            .gold = rgb(0xffd23f),
            .grades = {rgb(0x52e3a4), rgb(0x6fa8ff), rgb(0xffe45c), rgb(0xf0802a), rgb(0xf560a8)},
            .goal = goal_colours,
            .tiles = inked(glazed_fills, rgb(0x25202e))};
}

/// Of a landscape it keeps only a faint skyline.
Theme contrast_theme(Landscape landscape) {
    constexpr Colour black = rgb(0x000000);
    return {.key = "contrast",
            .name = msgid("High contrast"),
            .scenery = {.landscape = landscape,
                        .sky_marks = black.faded(0),
                        .ridges = {rgb(0x1a1a1a), rgb(0x101010), black}},
            .shadow = black.faded(0),
            .core = black,
            .piece = rgb(0x959595),
            .shade = rgb(0x909090),
            .socket = rgb(0x101010),
            .frame_glaze = 0.55F,
            .socket_glaze = 0.05F,
            .net_frame = rgb(0x959595),
            .net_socket = rgb(0x101010),
            .face_tints = {rgb(0xd0d0d0), rgb(0xff5040), rgb(0x3090ff), rgb(0xc860ff),
                           rgb(0x00c070), rgb(0xf0c000)},
            .veil = black.faded(0.7F),
            .panel = rgb(0x1c1c1c),
            .control = rgb(0x424242),
            .text = rgb(0xffffff),
            .muted_text = rgb(0xdedede),
            .accent = rgb(0xffe600),
            .on_accent = black,
            .primary = {.fill = rgb(0xffe600), .ink = black},
            .highlight = rgb(0xffffff),
            .good = rgb(0x4fd2ff),
            .danger = rgb(0xffa05c),
            .bronze = rgb(0xd9783a),
            .silver = rgb(0xe6ecf5),
            .gold = rgb(0xffe600),
            .grades = {rgb(0x9dfff0), rgb(0x4f9dff), rgb(0xffe600), rgb(0xf07818), rgb(0xff5fa8)},
            .goal = {.fill = black, .ink = rgb(0xffe600)},
            .tiles = inked(bold_fills, black)};
}

std::span<const Theme> themes_in(Landscape landscape) {
    static const auto table = [] {
        std::array<std::array<Theme, 3>, landscape_count> rows;
        for (int index = 0; index < landscape_count; ++index) {
            const auto each = static_cast<Landscape>(index);
            rows[index] = {light_theme(each), dark_theme(each), contrast_theme(each)};
        }
        return rows;
    }();
    return table[static_cast<int>(landscape)];
}

}  // namespace

std::span<const Theme> all_themes() { return themes_in(Landscape::Hills); }

const Theme& theme_in(const Theme& theme, Landscape landscape) {
    return *std::ranges::find(themes_in(landscape), theme.key, &Theme::key);
}

const Theme* find_theme(std::string_view key) {
    const auto found = std::ranges::find(all_themes(), key, &Theme::key);
    return found == all_themes().end() ? nullptr : &*found;
}

const Theme& default_theme() { return *find_theme("dark"); }

const Theme& theme_or_default(std::string_view key) {
    const Theme* theme = find_theme(key);
    return theme != nullptr ? *theme : default_theme();
}

TileColours Theme::tile(int exponent) const {
    assert(exponent > 0);
    constexpr int cycle = 10;
    const int index = exponent - 1;
    return tiles[index < tile_count ? index : tile_count - cycle + index % cycle];
}

}  // namespace cube2048

#include "render/theme.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace cube2048 {
namespace {

using Fills = std::array<std::uint32_t, Theme::tile_count>;

// Neighbours differ in lightness or along blue-yellow, which colour-blind players see too.
constexpr Fills glazed_fills{0xf7f0e1, 0xf8cf7a, 0xf07f30, 0xcc3347, 0xf7a3c8, 0x7c4ddb, 0x74c7f7,
                             0x0b7a72, 0xaede62, 0x2a5fdb, 0xffc010, 0xad2488, 0x62e6d0, 0x9a4618,
                             0xc6b4fc, 0x2a7a2e, 0xffb79c, 0x1d3590, 0xf2f77e, 0x66175e};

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

}  // namespace

std::span<const Theme> all_themes() {
    static const std::vector<Theme> themes{
        {.key = "light",
         .name = msgid("Light"),
         .sky_top = rgb(0xefe8dc),
         .sky_bottom = rgb(0xe3d8c7),
         .glow = rgb(0xfffcf5),
         .shadow = rgb(0x4a3823).faded(0.42F),
         .core = rgb(0x4f453b),
         .piece = rgb(0xb0a291),
         .socket = rgb(0x968877),
         .face_tints = {rgb(0xe4e8f0), rgb(0xe87080), rgb(0x5f9bf0), rgb(0xb080f0), rgb(0x58c088),
                        rgb(0xf0b040)},
         .panel = rgb(0xfdfaf4),
         .control = rgb(0xe6dccb),
         .text = rgb(0x30281f),
         .muted_text = rgb(0x675b4c),
         .accent = rgb(0xa3380a),
         .on_accent = rgb(0xffffff),
         .highlight = rgb(0x2563d6),
         .good = rgb(0x04764a),
         .danger = rgb(0xb81f32),
         .bronze = rgb(0x8f4218),
         .silver = rgb(0x737e91),
         .gold = rgb(0xb58500),
         .grades = {rgb(0x04764a), rgb(0x4a8fe8), rgb(0xb58900), rgb(0xa62f08), rgb(0x8a1260)},
         .goal = {.fill = rgb(0x1d1238), .ink = rgb(0xffd75e)},
         .tiles = inked(glazed_fills, rgb(0x25202e))},
        {.key = "dark",
         .name = msgid("Dark"),
         .sky_top = rgb(0x111524),
         .sky_bottom = rgb(0x141625),
         .glow = rgb(0x2b3356),
         .shadow = rgb(0x05060f).faded(0.7F),
         .core = rgb(0x0c0e19),
         .piece = rgb(0x4d567a),
         .socket = rgb(0x353c59),
         .face_tints = {rgb(0xa9b8cc), rgb(0xd04868), rgb(0x3c78e0), rgb(0x9450d0), rgb(0x1fa070),
                        rgb(0xe08a28)},
         .panel = rgb(0x2b3250),
         .control = rgb(0x3e476d),
         .text = rgb(0xf3f1ec),
         .muted_text = rgb(0xb9c0da),
         .accent = rgb(0xffc247),
         .on_accent = rgb(0x261c08),
         .highlight = rgb(0x9cc4ff),
         .good = rgb(0x52e3a4),
         .danger = rgb(0xff8585),
         .bronze = rgb(0xcf7f4a),
         .silver = rgb(0xcfd8e8),
         .gold = rgb(0xffd23f),
         .grades = {rgb(0x52e3a4), rgb(0x6fa8ff), rgb(0xffe45c), rgb(0xf0802a), rgb(0xf560a8)},
         .goal = {.fill = rgb(0x1d1238), .ink = rgb(0xffd75e)},
         .tiles = inked(glazed_fills, rgb(0x25202e))},
        {.key = "contrast",
         .name = msgid("High contrast"),
         .sky_top = rgb(0x000000),
         .sky_bottom = rgb(0x000000),
         .glow = rgb(0x121212),
         .shadow = rgb(0x000000).faded(0),
         .core = rgb(0x000000),
         .piece = rgb(0x858585),
         .socket = rgb(0x101010),
         .face_tints = {rgb(0xd0d0d0), rgb(0xff5040), rgb(0x3090ff), rgb(0xc860ff), rgb(0x00c070),
                        rgb(0xf0c000)},
         .panel = rgb(0x1c1c1c),
         .control = rgb(0x424242),
         .text = rgb(0xffffff),
         .muted_text = rgb(0xdedede),
         .accent = rgb(0xffe600),
         .on_accent = rgb(0x000000),
         .highlight = rgb(0xffffff),
         .good = rgb(0x4fd2ff),
         .danger = rgb(0xffa05c),
         .bronze = rgb(0xd9783a),
         .silver = rgb(0xe6ecf5),
         .gold = rgb(0xffe600),
         .grades = {rgb(0x9dfff0), rgb(0x4f9dff), rgb(0xffe600), rgb(0xf07818), rgb(0xff5fa8)},
         .goal = {.fill = rgb(0x000000), .ink = rgb(0xffe600)},
         .tiles = inked(bold_fills, rgb(0x000000))},
    };
    return themes;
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

#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace cube2048::lang {

/// A character, and how it is to be drawn.
struct GlyphRequest {
    char32_t character = 0;
    /// The font's size in pixels, as CSS means it.
    float em = 0;
    bool bold = false;
    /// How many of the picture's columns go to one pixel.
    int oversampling = 1;

    friend auto operator<=>(const GlyphRequest&, const GlyphRequest&) = default;
};

/// The picture of a character.
struct Glyph {
    /// In pixels. The corner is measured from the pen on the baseline, rightwards and down.
    float advance = 0;
    float left = 0;
    float top = 0;
    int columns = 0;
    int rows = 0;
    /// RGBA, from the top row. A letter is white, and only its alpha varies.
    std::vector<std::uint8_t> pixels;
    /// An emoji keeps its colours, whatever the text's.
    bool coloured = false;
};

/// One for each request, which is empty where no font has the character.
using Glyphs = std::vector<std::optional<Glyph>>;

}  // namespace cube2048::lang

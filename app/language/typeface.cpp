#include "app/language/typeface.hpp"

#include <stb_truetype.h>

namespace cube2048::lang {

Typeface::Typeface(std::string_view file, int index) {
    constexpr std::size_t least_font_bytes = 256;
    if (file.size() < least_font_bytes) {
        return;
    }
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = stbtt_GetFontOffsetForIndex(bytes, index);
    auto font = std::make_shared<stbtt_fontinfo>();
    if (offset >= 0 && stbtt_InitFont(font.get(), bytes, offset) != 0) {
        font_ = std::move(font);
    }
}

std::optional<Glyph> Typeface::draw(const GlyphRequest& request) const {
    const stbtt_fontinfo* font = font_.get();
    const int index =
        font == nullptr ? 0 : stbtt_FindGlyphIndex(font, static_cast<int>(request.character));
    if (index == 0) {
        return std::nullopt;
    }
    const auto oversampling = static_cast<float>(request.oversampling);
    const float scale = stbtt_ScaleForMappingEmToPixels(font, request.em);
    int advance = 0;
    stbtt_GetGlyphHMetrics(font, index, &advance, nullptr);
    Glyph glyph{.advance = static_cast<float>(advance) * scale};

    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(font, index, scale * oversampling, scale, &left, &top, &right, &bottom);
    if (right == left || bottom == top) {
        return glyph;
    }
    // The filter that smooths the extra columns spreads the shape to the right.
    glyph.columns = right - left + request.oversampling - 1;
    glyph.rows = bottom - top;
    std::vector<std::uint8_t> coverage(static_cast<std::size_t>(glyph.columns) * glyph.rows);
    stbtt_MakeGlyphBitmapSubpixelPrefilter(font, coverage.data(), glyph.columns, glyph.rows,
                                           glyph.columns, scale * oversampling, scale, 0, 0,
                                           request.oversampling, 1, &glyph.left, &glyph.top, index);
    glyph.left += static_cast<float>(left) / oversampling;
    glyph.top += static_cast<float>(top);
    glyph.pixels.assign(coverage.size() * 4, 255);
    for (std::size_t i = 0; i < coverage.size(); ++i) {
        glyph.pixels[i * 4 + 3] = coverage[i];
    }
    return glyph;
}

float Typeface::em_per_line() const {
    return font_ ? stbtt_ScaleForPixelHeight(font_.get(), 1) /
                       stbtt_ScaleForMappingEmToPixels(font_.get(), 1)
                 : 1;
}

}  // namespace cube2048::lang

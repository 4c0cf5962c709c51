#include "render/label_atlas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <stdexcept>

#include "render/assets.hpp"

namespace cube2048 {
namespace {

constexpr float digit_height = 50;
/// How many texels the field reaches past an outline.
constexpr int spread = 9;
/// The most of a tile's side that a number may take, in height and in width.
constexpr float height_share = 0.41F;
constexpr float width_share = 0.80F;

struct Glyph {
    std::vector<std::uint8_t> field;
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    int advance = 0;
};

using Glyphs = std::map<char, Glyph>;

Glyphs trace_glyphs() {
    stbtt_fontinfo font;
    const auto* bytes = reinterpret_cast<const unsigned char*>(assets::bold_font().data());
    int digit_top = 0;
    if (stbtt_InitFont(&font, bytes, 0) == 0 ||
        stbtt_GetCodepointBox(&font, '1', nullptr, nullptr, nullptr, &digit_top) == 0) {
        throw std::runtime_error("the embedded font has no TrueType digits");
    }
    const float scale = digit_height / static_cast<float>(digit_top);
    Glyphs glyphs;
    for (const char character : std::string_view("0123456789KMGT")) {
        Glyph& glyph = glyphs[character];
        unsigned char* field =
            stbtt_GetCodepointSDF(&font, scale, character, spread, 128, 128.F / spread,
                                  &glyph.width, &glyph.height, &glyph.left, &glyph.top);
        glyph.field.assign(field, field + glyph.width * glyph.height);
        stbtt_FreeSDF(field, nullptr);
        stbtt_GetCodepointHMetrics(&font, character, &glyph.advance, nullptr);
        glyph.advance = static_cast<int>(static_cast<float>(glyph.advance) * scale * 0.97F);
    }
    return glyphs;
}

/// Centres the text in a layer, and returns its width.
int stamp(const Glyphs& glyphs, std::string_view text, std::span<std::uint8_t> layer) {
    int text_width = 0;
    for (const char character : text) {
        text_width += glyphs.at(character).advance;
    }
    constexpr int baseline = (LabelAtlas::height + static_cast<int>(digit_height)) / 2;
    int pen = (LabelAtlas::width - text_width) / 2;
    for (const char character : text) {
        const Glyph& glyph = glyphs.at(character);
        const int top = baseline + glyph.top;
        for (int y = std::max(0, -top); y < std::min(glyph.height, LabelAtlas::height - top); ++y) {
            const auto from = std::span(glyph.field).subspan(y * glyph.width, glyph.width);
            const auto to = layer.subspan((top + y) * LabelAtlas::width + pen + glyph.left);
            std::ranges::transform(from, to, to.begin(),
                                   [](auto a, auto b) { return std::max(a, b); });
        }
        pen += glyph.advance;
    }
    return text_width;
}

}  // namespace

LabelAtlas::LabelAtlas() {
    const Glyphs glyphs = trace_glyphs();
    std::map<std::string, Entry> made;
    const auto entry_for = [&](Label label) {
        const std::string text = label_text(label);
        if (!made.contains(text)) {
            const int layer = layers();
            texels_.resize(texels_.size() + width * height);
            const auto text_width =
                static_cast<float>(stamp(glyphs, text, std::span(texels_).last(width * height)));
            made[text] = {layer,
                          std::max(digit_height / height_share, text_width / width_share) / 2};
        }
        return made[text];
    };
    for (const bool brief : {false, true}) {
        for (std::uint8_t exponent = 0; exponent < Label::exponent_limit; ++exponent) {
            entries_[brief ? 1 : 0][exponent] = entry_for({exponent, brief});
        }
    }
    for (std::uint8_t count = 1; count <= Label::max_count; ++count) {
        counts_[count] = entry_for({.count = count});
    }
}

}  // namespace cube2048

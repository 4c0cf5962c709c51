#include "render/label_atlas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <map>
#include <span>
#include <stdexcept>
#include <utility>

#include "render/assets.hpp"
#include "render/distance_field.hpp"

namespace cube2048 {
namespace {

constexpr float digit_height = 50;
constexpr int spread = LabelAtlas::spread;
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

/// A character's outline with its curves cut into edges. `origin` is where the pen stands.
std::vector<Edge> outline_of(const stbtt_fontinfo& font, char character, float scale,
                             glm::vec2 origin) {
    constexpr int edges_per_curve = 8;
    const auto texel = [&](float x, float y) { return origin + glm::vec2(x, -y) * scale; };
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(&font, character, &vertices);
    std::vector<Edge> edges;
    glm::vec2 pen;
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
        const glm::vec2 start = pen;
        const glm::vec2 end = texel(vertex.x, vertex.y);
        if (vertex.type == STBTT_vline) {
            edges.push_back({start, end});
        }
        // A quadratic curve is a cubic one whose controls lie two thirds of the way to its own.
        const glm::vec2 control = texel(vertex.cx, vertex.cy);
        const bool is_cubic = vertex.type == STBTT_vcubic;
        const glm::vec2 first = is_cubic ? control : glm::mix(start, control, 2.F / 3);
        const glm::vec2 second =
            is_cubic ? texel(vertex.cx1, vertex.cy1) : glm::mix(end, control, 2.F / 3);
        for (int i = 1; (is_cubic || vertex.type == STBTT_vcurve) && i <= edges_per_curve; ++i) {
            const float t = static_cast<float>(i) / edges_per_curve;
            const float u = 1 - t;
            const glm::vec2 next =
                u * u * (u * start + 3 * t * first) + t * t * (3 * u * second + t * end);
            edges.push_back({std::exchange(pen, next), next});
        }
        pen = end;
    }
    stbtt_FreeShape(&font, vertices);
    return edges;
}

Glyphs trace_glyphs() {
    stbtt_fontinfo font;
    const auto* bytes = reinterpret_cast<const unsigned char*>(assets::display_font().data());
    int digit_top = 0;
    if (stbtt_InitFont(&font, bytes, 0) == 0 ||
        stbtt_GetCodepointBox(&font, '1', nullptr, nullptr, nullptr, &digit_top) == 0) {
        throw std::runtime_error("the embedded font has no digits");
    }
    const float scale = digit_height / static_cast<float>(digit_top);
    Glyphs glyphs;
    for (const char character : std::string_view("0123456789KMGT")) {
        Glyph& glyph = glyphs[character];
        glm::ivec2 min;
        glm::ivec2 max;
        stbtt_GetCodepointBitmapBox(&font, character, scale, scale, &min.x, &min.y, &max.x, &max.y);
        glyph.left = min.x - spread;
        glyph.top = min.y - spread;
        glyph.width = max.x + spread - glyph.left;
        glyph.height = max.y + spread - glyph.top;
        // stb's own distance fields would add 20 ms to every start.
        glyph.field = distance_field(outline_of(font, character, scale, {-glyph.left, -glyph.top}),
                                     {glyph.width, glyph.height}, spread);
        stbtt_GetCodepointHMetrics(&font, character, &glyph.advance, nullptr);
        glyph.advance = static_cast<int>(static_cast<float>(glyph.advance) * scale);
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

constexpr float cutout_texels_per_unit = LabelAtlas::height / (2 * cutout_reach);

void stamp(Cutout cutout, std::span<std::uint8_t> layer) {
    constexpr glm::ivec2 size(LabelAtlas::height + 2 * spread, LabelAtlas::height);
    const auto texel = [&](glm::vec2 at) {
        return at * cutout_texels_per_unit + glm::vec2(size) / 2.F;
    };
    const std::vector<glm::vec2> corners = corners_of(cutout);
    std::vector<Edge> edges(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        edges[i] = {texel(corners[i]), texel(corners[(i + 1) % corners.size()])};
    }
    const std::vector<std::uint8_t> field = distance_field(edges, size, spread);
    for (int row = 0; row < size.y; ++row) {
        std::ranges::copy(std::span(field).subspan(row * size.x, size.x),
                          &layer[row * LabelAtlas::width + (LabelAtlas::width - size.x) / 2]);
    }
}

}  // namespace

LabelAtlas::LabelAtlas() {
    const Glyphs glyphs = trace_glyphs();
    // At most this many differ. Growing step by step would copy megabytes.
    texels_.reserve((entries_.size() * Label::exponent_limit + Label::max_count + cutout_count) *
                    width * height);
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
            for (const bool tripled : {false, true}) {
                const Label label{.exponent = exponent, .brief = brief, .tripled = tripled};
                entries_[series_of(label)][exponent] = entry_for(label);
            }
        }
    }
    for (std::uint8_t count = 1; count <= Label::max_count; ++count) {
        counts_[count] = entry_for({.count = count});
    }
    for (int cutout = 1; cutout < cutout_count; ++cutout) {
        cutouts_[cutout] = {layers(), cutout_texels_per_unit};
        texels_.resize(texels_.size() + width * height);
        stamp(static_cast<Cutout>(cutout), std::span(texels_).last(width * height));
    }
}

}  // namespace cube2048

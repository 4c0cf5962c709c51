#include "app/ui/kit/font_atlas.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "render/gl.hpp"

namespace cube2048 {
namespace {

/// Where a glyph is drawn, from the top left of its line.
ImRect box_of(const lang::Glyph& glyph, int oversampling, float ascent) {
    const float top = glyph.top + std::round(ascent);
    return {glyph.left, top,
            glyph.left + static_cast<float>(glyph.columns) / static_cast<float>(oversampling),
            top + static_cast<float>(glyph.rows)};
}

}  // namespace

#if IMGUI_VERSION_NUM < 19200

void FontAtlas::replace(const std::function<void(ImFontAtlas&)>& add_fonts, int shelf_area) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    add_fonts(atlas);
    *this = {};
    atlas.TexDesiredWidth = shelf_area == 0 ? 0 : shelf_area < 1024 * 1024 ? 1024 : 2048;
    if (shelf_area > 0) {
        const glm::ivec2 size(atlas.TexDesiredWidth - 2,
                              std::min(shelf_area / atlas.TexDesiredWidth, 2048));
        const int shelf = atlas.AddCustomRectRegular(size.x, size.y);
        atlas.Build();
        const ImFontAtlasCustomRect& packed = *atlas.GetCustomRectByIndex(shelf);
        shelf_min_ = glm::ivec2(packed.X, packed.Y) + 1;
        shelf_max_ = shelf_min_ + size - 2;
        next_ = shelf_min_;
        row_end_ = next_.y;
    }
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    atlas.ClearTexData();
}

bool FontAtlas::add(ImFont& font, ImWchar character, const lang::Glyph& glyph, int oversampling) {
    const glm::ivec2 size(glyph.columns, glyph.rows);
    const glm::ivec2 at =
        next_.x + size.x > shelf_max_.x ? glm::ivec2(shelf_min_.x, row_end_) : next_;
    if (at.x + size.x > shelf_max_.x || at.y + size.y > shelf_max_.y) {
        return false;
    }
    // A pixel between glyphs keeps each out of its neighbour's filtering.
    next_ = {at.x + size.x + 1, at.y};
    row_end_ = std::max(row_end_, at.y + size.y + 1);

    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (!glyph.pixels.empty()) {
        GLint bound = 0;
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
        glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::uintptr_t(atlas.TexID)));
        glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        glyph.pixels.data());
        glBindTexture(GL_TEXTURE_2D, bound);
    }
    const glm::vec2 texel(atlas.TexUvScale.x, atlas.TexUvScale.y);
    const glm::vec2 from = glm::vec2(at) * texel;
    const glm::vec2 to = glm::vec2(at + size) * texel;
    const ImRect box = box_of(glyph, oversampling, font.Ascent);
    font.AddGlyph(nullptr, character, box.Min.x, box.Min.y, box.Max.x, box.Max.y, from.x, from.y,
                  to.x, to.y, glyph.advance);
    font.Glyphs.back().Colored = glyph.coloured;
    return true;
}

void FontAtlas::index(ImFont& font) { font.BuildLookupTable(); }

#else

// The atlas grows by itself, and needs no shelf.
void FontAtlas::replace(const std::function<void(ImFontAtlas&)>& add_fonts, int /*shelf_area*/) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    while (!atlas.Fonts.empty()) {
        atlas.RemoveFont(atlas.Fonts.back());
    }
    add_fonts(atlas);
    for (ImFont* font : atlas.Fonts) {
        // Text that shrinks scales this one size, which alone has the added glyphs.
        font->GetFontBaked(font->LegacySize, 1);
        font->Flags |= ImFontFlags_LockBakedSizes;
    }
    ImGui::GetStyle().FontSizeBase = atlas.Fonts[0]->LegacySize;
    ImGui_ImplOpenGL3_NewFrame();
}

bool FontAtlas::add(ImFont& font, ImWchar character, const lang::Glyph& glyph, int oversampling) {
    ImFontAtlas* atlas = ImGui::GetIO().Fonts;
    ImFontBaked* baked = font.GetFontBaked(font.LegacySize, 1);
    const ImRect box = box_of(glyph, oversampling, baked->Ascent);
    ImFontGlyph entry;
    entry.Codepoint = character;
    entry.AdvanceX = glyph.advance;
    entry.X0 = box.Min.x;
    entry.Y0 = box.Min.y;
    entry.X1 = box.Max.x;
    entry.Y1 = box.Max.y;
    entry.Colored = glyph.coloured;
    entry.Visible = !glyph.pixels.empty();
    if (entry.Visible) {
        entry.PackId = ImFontAtlasPackAddRect(atlas, glyph.columns, glyph.rows);
        if (entry.PackId == ImFontAtlasRectId_Invalid) {
            return false;
        }
        ImFontAtlasBakedSetFontGlyphBitmap(
            atlas, baked, font.Sources[0], &entry, ImFontAtlasPackGetRect(atlas, entry.PackId),
            glyph.pixels.data(), ImTextureFormat_RGBA32, glyph.columns * 4);
    }
    ImFontAtlasBakedAddFontGlyph(atlas, baked, nullptr, &entry);
    return true;
}

void FontAtlas::index(ImFont& /*font*/) {}

#endif

}  // namespace cube2048

#pragma once

#include <imgui.h>

#include <functional>
#include <glm/vec2.hpp>

#include "app/language/glyph.hpp"

namespace cube2048 {

/// ImGui's texture of glyphs, with a shelf for those that turn out to be needed later. Before 1.92
/// ImGui bakes only whole fonts, and four sizes of Chinese would take a phone tens of megabytes.
class FontAtlas {
public:
    /// Empties the atlas, lets `add_fonts` fill it, and gets it to the GPU. The shelf gets about
    /// `shelf_area` pixels.
    void replace(const std::function<void(ImFontAtlas&)>& add_fonts, int shelf_area);

    /// False if the shelf is full. Text can use the glyph after `index`.
    bool add(ImFont& font, ImWchar character, const lang::Glyph& glyph, int oversampling);
    static void index(ImFont& font);

#if IMGUI_VERSION_NUM < 19200
private:
    glm::ivec2 shelf_min_{0};
    glm::ivec2 shelf_max_{0};
    /// Glyphs fill the shelf in rows.
    glm::ivec2 next_{0};
    int row_end_ = 0;
#endif
};

}  // namespace cube2048

#include "app/ui/kit/fonts.hpp"

#include <cmath>

#include "app/ui/imgui_compat.hpp"
#include "render/assets.hpp"

namespace cube2048 {
namespace {

constexpr std::array<float, 4> type_sizes{18, 18, 15, 27};

/// Latin-1 and typographic punctuation.
constexpr std::array<ImWchar, 5> latin_ranges{0x20, 0xff, 0x2013, 0x2026, 0};
/// Titles, paths and key legends may also be in other Latin alphabets, Greek or Cyrillic.
constexpr std::array<ImWchar, 9> wide_ranges{0x20,  0x17f,  0x391,  0x3c9, 0x400,
                                             0x45f, 0x2013, 0x2026, 0};

}  // namespace

float Fonts::size(Type type) const {
    return std::round(type_sizes[static_cast<int>(type)] * scale_);
}

void Fonts::fit(float scale) {
    if (scale == scale_) {
        return;
    }
    scale_ = scale;
    imgui_compat::replace_fonts([&](ImFontAtlas& atlas) {
        atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
        for (const Type type : {Type::Body, Type::Strong, Type::Caption, Type::Heading}) {
            const bool bold = type == Type::Strong || type == Type::Heading;
            const std::string_view file = bold ? assets::bold_font() : assets::regular_font();
            ImFontConfig config;
            config.FontDataOwnedByAtlas = false;
            config.OversampleH = scale < 1.5F ? 2 : 1;
            // ImGui only reads the bytes, though it asks for them without const.
            fonts_[static_cast<int>(type)] = atlas.AddFontFromMemoryTTF(
                const_cast<char*>(file.data()), static_cast<int>(file.size()), size(type), &config,
                type == Type::Body ? wide_ranges.data() : latin_ranges.data());
        }
    });
}

}  // namespace cube2048

#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "app/language/glyph.hpp"
#include "app/language/languages.hpp"

namespace cube2048 {

struct FontFile {
    std::filesystem::path path;
    /// Which font of a collection.
    int index = 0;
    /// Those of the wanted characters that it may have.
    std::u32string characters;
};

/// Lists the system's fonts for these characters, best first.
using FontFinder = std::vector<FontFile>(const std::u32string& characters, bool bold,
                                         const lang::Language& language);

/// Goes by the names under which Windows, macOS and Debian ship their fonts.
FontFinder find_known_fonts;
#if CUBE2048_HAS_FONTCONFIG
FontFinder find_with_fontconfig;
inline constexpr FontFinder* best_font_finder = find_with_fontconfig;
#else
inline constexpr FontFinder* best_font_finder = find_known_fonts;
#endif

/// It reads font files, which is too slow for a frame.
lang::Glyphs draw_system_glyphs(std::span<const lang::GlyphRequest> requests,
                                const lang::Language& language,
                                FontFinder* find_fonts = best_font_finder);

}  // namespace cube2048

#pragma once

#include <vector>

#include "app/language/glyph.hpp"
#include "app/language/language_files.hpp"
#include "app/language/languages.hpp"
#include "app/web/page.hpp"

/// Languages from page/languages.js, and the system's glyphs from page/glyphs.js.
namespace cube2048::web {

Task<lang::LanguageFiles> fetch_language(Page& page, const lang::Language& language);

lang::Glyphs draw_page_glyphs(const Page& page, const std::vector<lang::GlyphRequest>& requests,
                              const lang::Language& language);

}  // namespace cube2048::web

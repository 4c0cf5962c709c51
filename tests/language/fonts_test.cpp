#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>

#include "app/desktop/fonts/system_fonts.hpp"
#include "app/language/language_files.hpp"
#include "app/language/scripts.hpp"
#include "app/language/typeface.hpp"
#include "app/language/utf8.hpp"
#include "render/assets.hpp"

namespace cube2048::lang {
namespace {

/// The characters of `words` that none of these fonts has.
std::string lacking(std::string_view words, std::initializer_list<Typeface> typefaces) {
    std::set<char32_t> characters;
    while (!words.empty()) {
        characters.insert(take_character(words));
    }
    std::string lacked;
    for (const char32_t character : characters) {
        if (character != U'\n' && !is_invisible(character) &&
            std::ranges::none_of(typefaces, [&](const Typeface& typeface) {
                return typeface.draw({.character = character, .em = 4}).has_value();
            })) {
            append_character(lacked, character);
        }
    }
    return lacked;
}

bool has_cjk_fonts() { return !embedded_file("names-bold.otf").empty(); }

TEST(OwnFonts, HoldEveryCharacterOfEveryCatalogue) {
    for (const Language& language : languages) {
        if (language.has_own_fonts && !has_cjk_fonts()) {
            GTEST_SKIP() << "this build has no Noto Sans CJK";
        }
        const std::string code(language.code);
        std::ifstream source(CUBE2048_SOURCE_DIR "/po/" + code + ".po");
        const std::string words(std::istreambuf_iterator<char>(source), {});
        const LanguageFiles files = embedded_language(code);
        EXPECT_EQ(words.empty(), &language == &english);
        EXPECT_EQ(lacking(words, {Typeface(assets::regular_font()), Typeface(files.regular_font)}),
                  "")
            << code;
        // The display font has no hyphen that holds a word together, and borrows the regular one.
        EXPECT_EQ(lacking(words, {Typeface(assets::display_font()), Typeface(files.bold_font)}),
                  words.find("‑") == std::string::npos ? "" : "‑")
            << code;
        EXPECT_EQ(lacking(language.name, {Typeface(assets::display_font()),
                                          Typeface(embedded_file("names-bold.otf"))}),
                  "");
    }
    EXPECT_EQ(lacking("aж語", {Typeface(assets::regular_font())}), "語");
}

TEST(Typeface, AFileThatIsNoFontHasNoCharacters) {
    const std::string page = "<!doctype html>" + std::string(4000, ' ');
    EXPECT_EQ(lacking("a", {Typeface(""), Typeface(page), Typeface(assets::display_font(), 3)}),
              "a");
}

int ink_of(const std::optional<Glyph>& glyph) {
    int ink = 0;
    for (std::size_t i = 3; glyph && i < glyph->pixels.size(); i += 4) {
        ink += glyph->pixels[i];
    }
    return ink;
}

TEST(SystemFonts, DrawWhatTheGamesOwnLack) {
    if (!has_cjk_fonts()) {
        GTEST_SKIP() << "this system has no Noto Sans CJK";
    }
    const std::vector<GlyphRequest> requests{{.character = U'한', .em = 20},
                                             {.character = U'한', .em = 20, .bold = true},
                                             {.character = 0x10fffd, .em = 20}};
    for (FontFinder* finder : {best_font_finder, find_known_fonts}) {
        const Glyphs glyphs = draw_system_glyphs(requests, english, finder);
        ASSERT_EQ(glyphs.size(), 3U);
        EXPECT_GT(ink_of(glyphs[0]), 0);
        EXPECT_GT(ink_of(glyphs[1]), ink_of(glyphs[0]));
        EXPECT_FALSE(glyphs[2]);
    }
}

}  // namespace
}  // namespace cube2048::lang

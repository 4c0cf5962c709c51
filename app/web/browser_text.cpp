#include "app/web/browser_text.hpp"

#include <emscripten/bind.h>

#include <stdexcept>

#include "app/store/settings_json.hpp"
#include "app/web/browser_storage.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::web {
namespace {

lang::LanguageFiles language_files_of(const Js& files) {
    if (files.isUndefined()) {
        throw std::runtime_error(msgid("It needs a connection the first time."));
    }
    return {.catalogue = files["catalogue"].as<std::string>(),
            .regular_font = files["regularFont"].as<std::string>(),
            .bold_font = files["boldFont"].as<std::string>()};
}

/// The code of the language that the game will ask for, so that the page can fetch it beforehand.
std::string language_at_start(Js parts) {
    const Page page(std::move(parts));
    std::string json;
    BrowserStorage(page).read(store::settings_name, [&](std::string_view piece) { json += piece; });
    const std::string chosen = store::parse_settings(json).settings.language;
    const Js system = page.part("host").call<Js>("preferences")["languages"];
    return std::string(lang::best_language(chosen == store::as_system
                                               ? emscripten::vecFromJSArray<std::string>(system)
                                               : std::vector{chosen})
                           .code);
}

}  // namespace

Task<lang::LanguageFiles> fetch_language(Page& page, const lang::Language& language) {
    const std::string code(language.code);
    if (const Js files = page.part("languages").call<Js>("atHand", code); !files.isUndefined()) {
        return Task<lang::LanguageFiles>::now([&] { return language_files_of(files); });
    }
    return page.request<lang::LanguageFiles>("fetchLanguage", language_files_of, code);
}

lang::Glyphs draw_page_glyphs(const Page& page, const std::vector<lang::GlyphRequest>& requests,
                              const lang::Language& language) {
    const Js painter = page.part("glyphs");
    lang::Glyphs glyphs;
    for (const lang::GlyphRequest& request : requests) {
        const Js glyph =
            painter.call<Js>("draw", static_cast<unsigned>(request.character), request.em,
                             request.bold, request.oversampling, language.tag());
        if (glyph.isUndefined()) {
            glyphs.emplace_back();
            continue;
        }
        glyphs.emplace_back(lang::Glyph{
            .advance = glyph["advance"].as<float>(),
            .left = glyph["left"].as<float>(),
            .top = glyph["top"].as<float>(),
            .columns = glyph["columns"].as<int>(),
            .rows = glyph["rows"].as<int>(),
            .pixels = emscripten::convertJSArrayToNumberVector<std::uint8_t>(glyph["pixels"]),
            .coloured = glyph["coloured"].as<bool>()});
    }
    return glyphs;
}

EMSCRIPTEN_BINDINGS(languages) { emscripten::function("languageAtStart", language_at_start); }

}  // namespace cube2048::web

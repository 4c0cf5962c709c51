// Finds the system's fonts by asking fontconfig.

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "app/desktop/fonts/system_fonts.hpp"

namespace cube2048 {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

const FcChar8* fontconfig_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

}  // namespace

std::vector<FontFile> find_with_fontconfig(const std::u32string& characters, bool bold,
                                           const lang::Language& language) {
    const Owned<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const Owned<FcPattern> wish(FcPatternCreate(), FcPatternDestroy);
    if (!config || !wish) {
        return {};
    }
    FcPatternAddString(wish.get(), FC_FAMILY, fontconfig_text("sans-serif"));
    FcPatternAddString(wish.get(), FC_LANG, fontconfig_text(language.tag().c_str()));
    FcPatternAddInteger(wish.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    // Untrimmed, since the best font for a character may be of a kind that cannot be read.
    const Owned<FcFontSet> fonts(FcFontSort(config.get(), wish.get(), FcFalse, nullptr, &result),
                                 FcFontSetDestroy);

    std::vector<FontFile> files;
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
        FcChar8* path = nullptr;
        FcCharSet* covered = nullptr;
        if (FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path) != FcResultMatch ||
            FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &covered) != FcResultMatch) {
            continue;
        }
        FontFile file{.path = reinterpret_cast<const char*>(path)};
        FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &file.index);
        // The upper half names an instance of a variable font.
        file.index &= 0xffff;
        std::ranges::copy_if(characters, std::back_inserter(file.characters),
                             [&](char32_t each) { return FcCharSetHasChar(covered, each) != 0; });
        files.push_back(std::move(file));
    }
    return files;
}

}  // namespace cube2048

// Finds the system's fonts without fontconfig, by the names under which systems ship them.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "app/desktop/fonts/system_fonts.hpp"

namespace cube2048 {
namespace {

struct KnownFont {
    const char* regular;
    const char* bold = regular;
    /// The language that should try it first.
    std::string_view language;
};

#if defined(_WIN32)
constexpr auto known_fonts = std::to_array<KnownFont>({
    {"segoeui.ttf", "segoeuib.ttf"},
    {"msyh.ttc", "msyhbd.ttc", "zh_CN"},
    {"YuGothM.ttc", "YuGothB.ttc", "ja"},
    {"malgun.ttf", "malgunbd.ttf"},
    {"Nirmala.ttf", "NirmalaB.ttf"},
    {"LeelawUI.ttf", "LeelaUIb.ttf"},
    {"seguisym.ttf"},
    {"seguiemj.ttf"},
});
#elif defined(__APPLE__)
constexpr auto known_fonts = std::to_array<KnownFont>({
    {"Supplemental/Arial Unicode.ttf"},
    {"Hiragino Sans GB.ttc", "Hiragino Sans GB.ttc", "zh_CN"},
    {"Apple Symbols.ttf"},
});
#else
constexpr auto known_fonts = std::to_array<KnownFont>({
    {"truetype/dejavu/DejaVuSans.ttf", "truetype/dejavu/DejaVuSans-Bold.ttf"},
    {"opentype/noto/NotoSansCJK-Regular.ttc", "opentype/noto/NotoSansCJK-Bold.ttc", "ja"},
    {"truetype/droid/DroidSansFallbackFull.ttf"},
});
#endif

std::filesystem::path font_folder() {
#if defined(_WIN32)
    const char* windows = std::getenv("WINDIR");
    return std::filesystem::path(windows != nullptr ? windows : "C:/Windows") / "Fonts";
#elif defined(__APPLE__)
    return "/System/Library/Fonts";
#else
    return "/usr/share/fonts";
#endif
}

}  // namespace

std::vector<FontFile> find_known_fonts(const std::u32string& characters, bool bold,
                                       const lang::Language& language) {
    std::vector<FontFile> files;
    for (const KnownFont& font : known_fonts) {
        files.insert(
            font.language == language.code ? files.begin() : files.end(),
            {.path = font_folder() / (bold ? font.bold : font.regular), .characters = characters});
    }
    return files;
}

}  // namespace cube2048

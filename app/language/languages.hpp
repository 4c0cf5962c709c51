#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace cube2048::lang {

struct Language {
    /// Names its catalogue in po/, and stands in settings.json.
    std::string_view code;
    /// Its own name for itself.
    const char* name;
    /// Whether Roboto lacks its script, so that the build cuts fonts for it.
    bool has_own_fonts = false;

    /// As browsers and speech services write the code: "pt-BR".
    std::string tag() const;
};

/// English comes first. It is the source's language, and every other is model-translated.
inline constexpr auto languages = std::to_array<Language>({
    {"en", "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"pt_BR", "Português (Brasil)"},
    {"ru", "Русский"},
    {"ja", "日本語", true},
    {"zh_CN", "简体中文", true},
});
inline constexpr const Language& english = languages.front();

/// The game's language for the first of these that it has, or else English. They may be written as
/// "pt_BR.UTF-8" or as "zh-Hans-SG". Another region's catalogue will do, and another script's not.
const Language& best_language(std::span<const std::string> wanted);

}  // namespace cube2048::lang

#pragma once

#include <string>
#include <string_view>

namespace cube2048::lang {

/// What the build makes for a language. A part that it does not make is empty.
struct LanguageFiles {
    /// A gettext .mo file.
    std::string catalogue;
    /// Only the characters of the catalogue.
    std::string regular_font;
    std::string bold_font;
};

/// One of those files that is compiled in, such as "es.mo". Empty if it is not.
std::string_view embedded_file(std::string_view name);

inline LanguageFiles embedded_language(const std::string& code) {
    return {.catalogue = std::string(embedded_file(code + ".mo")),
            .regular_font = std::string(embedded_file(code + "-regular.otf")),
            .bold_font = std::string(embedded_file(code + "-bold.otf"))};
}

}  // namespace cube2048::lang

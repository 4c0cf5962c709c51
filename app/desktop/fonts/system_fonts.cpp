#include "app/desktop/fonts/system_fonts.hpp"

#include <fstream>

#include "app/language/typeface.hpp"

namespace cube2048 {
namespace {

/// Empty if it cannot be read.
std::string font_bytes(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = file_size(path, error);
    std::string bytes(error ? 0 : size, '\0');
    std::ifstream file(path, std::ios::binary);
    return file.read(bytes.data(), std::ssize(bytes)) ? std::move(bytes) : std::string();
}

}  // namespace

lang::Glyphs draw_system_glyphs(std::span<const lang::GlyphRequest> requests,
                                const lang::Language& language, FontFinder* find_fonts) {
    lang::Glyphs glyphs(requests.size());
    for (const bool bold : {false, true}) {
        const auto still_wanted = [&] {
            std::u32string characters;
            for (std::size_t i = 0; i < requests.size(); ++i) {
                characters.append(requests[i].bold == bold && !glyphs[i] ? 1 : 0,
                                  requests[i].character);
            }
            return characters;
        };
        if (still_wanted().empty()) {
            continue;
        }
        for (const FontFile& file : find_fonts(still_wanted(), bold, language)) {
            if (still_wanted().find_first_of(file.characters) == std::u32string::npos) {
                continue;
            }
            const std::string bytes = font_bytes(file.path);
            const lang::Typeface typeface(bytes, file.index);
            for (std::size_t i = 0; i < requests.size(); ++i) {
                if (requests[i].bold == bold && !glyphs[i]) {
                    glyphs[i] = typeface.draw(requests[i]);
                }
            }
        }
    }
    return glyphs;
}

}  // namespace cube2048

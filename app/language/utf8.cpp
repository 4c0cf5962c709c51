#include "app/language/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace cube2048::lang {

char32_t take_character(std::string_view& text) {
    auto after = text.begin();
    try {
        const char32_t character = utf8::next(after, text.end());
        text = {after, text.end()};
        return character;
    } catch (const utf8::exception&) {
        const auto is_continuation = [](char byte) { return (byte & 0xc0) == 0x80; };
        text = {std::find_if_not(text.begin() + 1, text.end(), is_continuation), text.end()};
        return replacement;
    }
}

void append_character(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char byte) { return static_cast<std::uint8_t>(byte) < 0x80; });
}

}  // namespace cube2048::lang

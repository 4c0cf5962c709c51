#pragma once

#include <string>
#include <string_view>

namespace cube2048::lang {

/// Stands for bytes that are no character, and for a character that cannot be drawn.
inline constexpr char32_t replacement = U'\uFFFD';

/// Takes the first character off text that is not empty.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_ascii(std::string_view text);

}  // namespace cube2048::lang

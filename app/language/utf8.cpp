#include "app/language/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace cube2048::lang {
namespace {

/// The least character that needs one byte after the first, then two, then three.
constexpr std::array<char32_t, 3> least_with_tail{0x80, 0x800, 0x10000};

bool is_tail(char byte) { return (static_cast<std::uint8_t>(byte) & 0xc0) == 0x80; }

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacement;
    }
    char32_t character = lead & (0x7fU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || !is_tail(text.front())) {
            return replacement;
        }
        character = character << 6 | (static_cast<std::uint8_t>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    return character < least_with_tail[length - 2] || character > 0x10ffff || is_surrogate
               ? replacement
               : character;
}

void append_character(std::string& text, char32_t character) {
    const auto tail = static_cast<int>(
        std::ranges::count_if(least_with_tail, [&](char32_t least) { return character >= least; }));
    constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(leads[tail] | character >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3f));
    }
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char byte) { return static_cast<std::uint8_t>(byte) < 0x80; });
}

}  // namespace cube2048::lang

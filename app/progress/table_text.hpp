#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace cube2048::progress {

// For the tables that are compiled in, which the tests check row by row.

/// Takes the text up to the next separator off the front of `text`.
inline std::string_view take_until(std::string_view& text, std::string_view separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + separator.size(), text.size()));
    return part;
}

inline std::uint64_t table_number(std::string_view digits) {
    std::uint64_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

}  // namespace cube2048::progress

#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// String helpers for records. They know ASCII only, so no locale can change a reading.
namespace cube2048::text {

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

/// Whether `text` is `word`, a lower-case one, in any letter case.
constexpr bool spells(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {}, lower);
}

/// Whether a word goes on past a space, as in `four-chance = 50`.
constexpr bool awaits_odds(std::string_view word) {
    constexpr std::string_view key = "four-chance";
    word.remove_suffix(word.ends_with('=') ? 1 : 0);
    return word.size() >= key.size() && spells(word.substr(word.size() - key.size()), key);
}

constexpr std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string_view::npos
               ? std::string_view{}
               : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

inline std::optional<std::uint64_t> to_number(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

/// 0 to 100, with or without a percent sign.
inline std::optional<std::uint8_t> to_percent(std::string_view text) {
    if (text.ends_with('%')) {
        text.remove_suffix(1);
    }
    const auto number = to_number(trimmed(text));
    return number && *number <= 100 ? std::optional(static_cast<std::uint8_t>(*number))
                                    : std::nullopt;
}

/// At most `bytes` of UTF-8 text, cut between characters.
constexpr std::string_view head(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

}  // namespace cube2048::text

#include "app/platform/terminal.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include "app/platform/streams.hpp"

namespace cube2048::platform {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
};

/// Nothing unless the text starts with well-formed UTF-8.
std::optional<Character> first_character(std::string_view text) {
    constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return Character{lead};
    }
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes < 2 || bytes > 4 || bytes > text.size()) {
        return std::nullopt;
    }
    char32_t code = lead & 0x7fU >> bytes;
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xc0) != 0x80) {
            return std::nullopt;
        }
        code = code << 6 | (next & 0x3f);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_code.at(bytes) || code > 0x10ffff || is_surrogate) {
        return std::nullopt;
    }
    return Character{code, bytes};
}

bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code <= 0x9f); }

}  // namespace

std::string printable(std::string_view text, std::string_view kept) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const std::optional<Character> next = first_character(text);
        if (!next) {
            shown += "\xef\xbf\xbd";
        } else if (is_control(next->code) && kept.find(text.front()) == std::string_view::npos) {
            shown += {'\\', 'u', '0', '0', hex[next->code >> 4], hex[next->code & 0xf]};
        } else {
            shown += text.substr(0, next->bytes);
        }
        text.remove_prefix(next.value_or(Character{}).bytes);
    }
    return shown;
}

void print(std::string_view text) {
    if (!write_stream(stdout, printable(text, "\n\t"))) {
        throw std::system_error(errno, std::generic_category(),
                                "standard output cannot be written");
    }
}

void print_error(std::string_view line) {
    // If this fails too, the exit status is all that is left to say it with.
    write_stream(stderr, printable(line) + '\n');
}

}  // namespace cube2048::platform

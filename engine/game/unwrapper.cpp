#include "engine/game/unwrapper.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace cube2048 {
namespace {

constexpr int shortest_fence = 3;

struct LookAlikes {
    char32_t first;
    char32_t last;
    char plain;
};

/// The first range that fits decides.
constexpr auto look_alikes = std::to_array<LookAlikes>({
    // Soft hyphens, joiners, direction marks and variation selectors.
    {0xad, 0xad, Unwrapper::nothing},
    {0x34f, 0x34f, Unwrapper::nothing},
    {0x61c, 0x61c, Unwrapper::nothing},
    {0x180b, 0x180f, Unwrapper::nothing},
    {0x200b, 0x200f, Unwrapper::nothing},
    {0x202a, 0x202e, Unwrapper::nothing},
    {0x2060, 0x206f, Unwrapper::nothing},
    {0xfe00, 0xfe0f, Unwrapper::nothing},
    {0xfff9, 0xfffc, Unwrapper::nothing},
    {0xe0000, 0xe01ef, Unwrapper::nothing},
    // Spaces of every width, and letters that show as blanks.
    {0x1680, 0x1680, ' '},
    {0x2000, 0x200a, ' '},
    {0x205f, 0x205f, ' '},
    {0x2800, 0x2800, ' '},
    {0x3000, 0x3000, ' '},
    {0x3164, 0x3164, ' '},
    {0x2028, 0x2029, '\n'},
    // Accents, modifier letters, quotation marks and primes.
    {0xb4, 0xb4, '\''},
    {0x2b9, 0x2b9, '\''},
    {0x2bb, 0x2bf, '\''},
    {0x2c8, 0x2c8, '\''},
    {0x2ca, 0x2cb, '\''},
    {0x374, 0x374, '\''},
    {0x384, 0x384, '\''},
    {0x55a, 0x55a, '\''},
    {0x5f3, 0x5f3, '\''},
    {0x1fbd, 0x1fbd, '\''},
    {0x1fbf, 0x1fbf, '\''},
    {0x1fef, 0x1fef, '\''},
    {0x1ffd, 0x1ffe, '\''},
    {0x2018, 0x201b, '\''},
    {0x2035, 0x2035, '\''},
    {0x275b, 0x275c, '\''},
    {0xa78b, 0xa78c, '\''},
    {0xff07, 0xff07, '\''},
    {0xff40, 0xff40, '\''},
    {0x201c, 0x201d, '"'},
    {0xb7, 0xb7, '.'},
    {0xd7, 0xd7, '*'},
    // Box drawing: the upright lines, and then all the rest.
    {0x2502, 0x2503, '|'},
    {0x2551, 0x2551, '|'},
    {0xff5c, 0xff5c, '|'},
    {0x2500, 0x257f, '-'},
});

/// Takes a look-alike off the front of valid UTF-8 and gives its plain form, or else one byte.
char take_plain(std::string_view& rest) {
    const char first = rest.front();
    if (std::countl_one(static_cast<std::uint8_t>(first)) >= 2) {
        auto after = rest.begin();
        const char32_t code = utf8::next(after, rest.end());
        for (const LookAlikes& range : look_alikes) {
            if (code >= range.first && code <= range.last) {
                rest = {after, rest.end()};
                return range.plain;
            }
        }
    }
    rest.remove_prefix(1);
    return first;
}

}  // namespace

void Unwrapper::start_line() {
    in_margin_ = true;
    in_code_span_ = false;
    last_ = ' ';
}

std::string_view Unwrapper::next_plain(std::string_view& rest) {
    if (run_ > 0) {
        return {};
    }
    const auto is_plain = [](char c) {
        return c >= ' ' && c < '~' && c != '`' && c != '#' && c != '/';
    };
    const std::string_view plain =
        rest.substr(0, std::ranges::find_if_not(rest, is_plain) - rest.begin());
    rest.remove_prefix(plain.size());
    last_ = plain.empty() ? last_ : plain.back();
    return plain;
}

char Unwrapper::next_unusual(std::string_view& rest) {
    std::string_view after = rest;
    const char c = take_plain(after);
    if (run_ > 0 && c != run_of_ && c != nothing) {
        return end_run();
    }
    rest = after;
    if (c == '`' || c == '~') {
        run_of_ = c;
        ++run_;
        return nothing;
    }
    if (c == nothing || (in_margin_ && (c == ' ' || c == '>'))) {
        return nothing;
    }
    in_margin_ = false;
    return last_ = c;
}

char Unwrapper::end_run() {
    // In R```` the first backtick is a prime.
    const bool begins_with_prime = in_fence_ && run_ == fence_length_ + 1 && last_ != ' ';
    if (run_ >= shortest_fence && !begins_with_prime) {
        fence_length_ = std::exchange(run_, 0);
        in_fence_ = !in_fence_;
        last_ = ' ';
        return in_fence_ ? opening_fence : closing_fence;
    }
    --run_;
    if (run_of_ == '`' && (in_code_span_ || last_ == ' ')) {
        in_code_span_ = !in_code_span_;
        return last_ = ' ';
    }
    in_margin_ = false;
    return last_ = run_of_ == '`' ? '\'' : run_of_;
}

std::string unwrapped(std::string_view decoded) {
    std::string plain;
    for (Unwrapper unwrapper; !decoded.empty();) {
        const char c = unwrapper.next(decoded);
        if (c == '\n') {
            unwrapper.start_line();
        }
        if (c != Unwrapper::nothing && c != Unwrapper::opening_fence &&
            c != Unwrapper::closing_fence) {
            plain += c;
        }
    }
    return plain;
}

}  // namespace cube2048

#include "app/platform/terminal.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <system_error>

#include "app/platform/streams.hpp"

namespace cube2048::platform {
namespace {

bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code <= 0x9f); }

}  // namespace

std::string printable(std::string_view text, std::string_view kept) {
    std::string shown;
    for (auto next = text.begin(); next != text.end();) {
        for (const auto invalid = utf8::find_invalid(next, text.end()); next != invalid;) {
            const auto start = next;
            const std::uint32_t code = utf8::unchecked::next(next);
            if (is_control(code) && kept.find(*start) == std::string_view::npos) {
                shown += fmt::format("\\u{:04x}", code);
            } else {
                shown.append(start, next);
            }
        }
        if (next != text.end()) {
            shown += "\xef\xbf\xbd";
            ++next;
        }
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

#pragma once

#include <string>
#include <string_view>

namespace cube2048 {

/// Takes off what chat and mail put on decoded text: `>` quoting, Markdown's backticks and fences,
/// and invisible characters. Look-alikes of spaces, primes and bars become the plain ones.
class Unwrapper {
public:
    /// What `next` gives besides the text's own characters. Decoded text holds none of these.
    static constexpr char nothing = '\0';
    static constexpr char opening_fence = '\1';
    static constexpr char closing_fence = '\2';

    /// Takes at most one character off the front of `rest`, which must not be empty.
    char next(std::string_view& rest) {
        const char c = rest.front();
        if (in_margin_ || run_ > 0 || c == '`' || c == '~' || (c & 0x80) != 0) {
            return next_unusual(rest);
        }
        rest.remove_prefix(1);
        return last_ = c;
    }

    /// Takes all the text that `next` would give as it stands, up to a line end or a comment.
    /// It must not be called in a line's margin.
    std::string_view next_plain(std::string_view& rest);

    /// Every line end must be told, since a caller may pass over the end of a line by itself.
    void start_line();

private:
    char next_unusual(std::string_view& rest);
    char end_run();

    /// Whether the line has had only spaces and quoting.
    bool in_margin_ = true;
    bool in_fence_ = false;
    bool in_code_span_ = false;
    char last_ = ' ';
    /// Backticks or tildes in a row, whose meaning depends on how many they come to.
    char run_of_ = '`';
    int run_ = 0;
    int fence_length_ = 0;
};

/// A whole text as the unwrapper gives it, with nothing for its fences.
std::string unwrapped(std::string_view decoded);

}  // namespace cube2048

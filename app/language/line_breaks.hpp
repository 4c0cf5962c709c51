#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

/// Where lines may end: at spaces, and between most characters of Chinese and Japanese.
namespace cube2048::lang {

/// The width of a piece of text.
using Ruler = std::function<float(std::string_view)>;

/// The pieces that no line parts, each with the spaces or the newline that follow it.
std::vector<std::string_view> words_of(std::string_view text);

/// Without the spaces and newlines at its end.
std::string_view trimmed(std::string_view text);

/// The longest start of the text, in whole characters, that is no wider than `width`.
std::string_view fitting_start(std::string_view text, float width, const Ruler& ruler);

/// Two lines, as even as the words allow.
std::pair<std::string_view, std::string_view> halves_of(std::string_view text, const Ruler& ruler);

/// Lines no wider than `width`. A word that is wider by itself is parted where it must be.
std::vector<std::string_view> wrap(std::string_view text, float width, const Ruler& ruler);

}  // namespace cube2048::lang

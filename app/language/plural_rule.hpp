#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace cube2048::lang {

/// Which form a count takes, by a catalogue's rule: an expression of `n` in C, such as "n != 1".
/// Nothing if the rule is malformed.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count);

}  // namespace cube2048::lang

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cube2048/rules.hpp"

/// Options' values as text and back. A reader gives nothing for text that is not a value.
namespace cube2048::option_values {

std::optional<std::uint32_t> to_ranged(std::string_view value, std::uint32_t least,
                                       std::uint32_t most);
/// Throws OptionError, which says what these tiles allow.
Rank to_goal(Tiles tiles, std::string_view value);

std::optional<Shape> to_shape(std::string_view value);
std::string shape_value(Shape shape);

/// Throws OptionError, as there are two ways to be wrong.
std::vector<Rank> to_start(Tiles tiles, std::string_view value);
std::string start_value(const Rules& rules);

}  // namespace cube2048::option_values

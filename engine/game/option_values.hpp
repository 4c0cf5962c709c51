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

/// A cell of `start` as it is written: `64` and `*`, or `X` and `!`.
struct MarkedCell {
    std::string_view content;
    std::string_view marks;
};

MarkedCell split_marks(std::string_view cell);

/// Sets `start` and `fittings`. Throws OptionError, which names a bad cell, and then changes
/// nothing.
void read_start(Rules& rules, std::string_view value);
std::string start_value(const Rules& rules);

}  // namespace cube2048::option_values

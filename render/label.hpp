#pragma once

#include <cstdint>
#include <string>

#include "render/cutout.hpp"

namespace cube2048 {

/// The number on a tile, or a shape in its place.
struct Label {
    static constexpr int exponent_limit = 50;
    static constexpr int max_count = 10;

    /// Of a power of two. 0 for no number.
    std::uint8_t exponent = 0;
    /// For small tiles: 2048 becomes 2K.
    bool brief = false;
    /// A small plain number, for a badge, in place of a tile's.
    std::uint8_t count = 0;
    /// Three times the power of two. An exponent of 0 is then a 3.
    bool tripled = false;
    Cutout cutout = Cutout::None;

    friend bool operator==(Label, Label) = default;
};

/// In full up to 65536, then 128K, 2M, 1G, 4T. Never rounded: 1536K comes before 3M.
std::string label_text(Label label);

}  // namespace cube2048

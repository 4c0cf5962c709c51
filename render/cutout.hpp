#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace cube2048 {

/// A shape that a plate can bear in place of a number.
enum class Cutout : std::uint8_t {
    None,
    // Shards, from the largest. Each keeps one corner of the whole tile, and room for a number.
    Half,
    Quarter,
    Eighth,
    Sliver,
    Chip,
    // These two fit together into a tile.
    LeftOfCrack,
    RightOfCrack,
    Boulder,
    BoulderTop,
    BoulderSide,
    /// A streak of light across a corner.
    Glint,
    Splinter,
    Hexagon,
    Sparkle,
};

inline constexpr int cutout_count = static_cast<int>(Cutout::Sparkle) + 1;
/// No cutout reaches past this, nor may one be thickened beyond it.
inline constexpr float cutout_reach = 1.125F;

/// Its corners, clockwise, on a tile that spans -1 to 1.
std::vector<glm::vec2> corners_of(Cutout cutout);

/// The line along which a tile breaks in two, from its top edge to its bottom one.
std::vector<glm::vec2> crack_line();

}  // namespace cube2048

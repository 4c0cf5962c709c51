#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace cube2048 {

/// A straight piece of an outline, in texels.
struct Edge {
    glm::vec2 from;
    glm::vec2 to;
};

/// Row by row, how far each texel's centre is from closed outlines: 128 on them, 255 at `spread`
/// texels inside, and 0 as far outside.
std::vector<std::uint8_t> distance_field(std::span<const Edge> outline, glm::ivec2 size,
                                         float spread);

}  // namespace cube2048

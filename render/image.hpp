#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "render/colour.hpp"

namespace cube2048 {

/// Pixels read back from OpenGL.
class Image {
public:
    /// From the bound framebuffer.
    static Image capture(glm::ivec2 size);

    /// Counted from the top left.
    Colour at(glm::ivec2 pixel) const;
    std::string to_png() const;

    friend bool operator==(const Image&, const Image&) = default;

private:
    static constexpr int channels = 4;

    glm::ivec2 size_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace cube2048

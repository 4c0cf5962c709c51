#pragma once

#include <glm/vec2.hpp>

#include "render/gl_object.hpp"

namespace cube2048 {

/// A copy of the bound framebuffer, to be put back later.
class Snapshot {
public:
    /// Whether the current driver copies a picture faster than it draws one. A GPU does not.
    static bool pays();

    void take(glm::ivec2 size);
    void put_back() const;

private:
    GlObject pixels_ = GlObject::texture();
    GlObject framebuffer_ = GlObject::framebuffer();
    glm::ivec2 size_{0};
};

}  // namespace cube2048

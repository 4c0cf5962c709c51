#pragma once

#include "render/gl_object.hpp"
#include "render/scene.hpp"

namespace cube2048 {

/// Covers the whole frame, so nothing needs clearing.
class BackdropPass {
public:
    BackdropPass();

    void draw(const Backdrop& backdrop, glm::vec2 size);

private:
    GlObject program_;
    GlObject vertex_array_ = GlObject::vertex_array();
    GlObject points_ = GlObject::buffer();
    GlObject corners_ = GlObject::buffer();
    GLsizei corner_count_ = 0;
    /// What the buffers were filled for.
    Backdrop backdrop_;
    glm::vec2 size_;
};

}  // namespace cube2048

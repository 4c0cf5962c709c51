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
    GlObject vertices_ = GlObject::buffer();
    /// What `vertices_` was made for.
    Backdrop backdrop_;
    glm::vec2 size_;
};

}  // namespace cube2048

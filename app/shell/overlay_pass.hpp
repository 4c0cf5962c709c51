#pragma once

#include "render/gl_object.hpp"

struct ImDrawData;

namespace cube2048 {

/// Draws what Dear ImGui has laid out. Its own backend first reads back OpenGL's state, and in a
/// browser each such read waits until the scene has been drawn.
class OverlayPass {
public:
    OverlayPass();

    /// Returns the number of draw calls.
    int draw(const ImDrawData& drawing);

private:
    GlObject program_;
    GLint viewport_uniform_;
    GlObject vertex_array_ = GlObject::vertex_array();
    GlObject vertices_ = GlObject::buffer();
    GlObject indices_ = GlObject::buffer();
};

}  // namespace cube2048

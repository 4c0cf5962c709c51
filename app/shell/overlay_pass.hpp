#pragma once

#include <deque>

#include "render/gl_object.hpp"

struct ImDrawData;

namespace cube2048 {

/// Draws what Dear ImGui has laid out. Its own backend first reads back OpenGL's state, and in a
/// browser each such read waits until the scene has been drawn.
class OverlayPass {
public:
    OverlayPass();

    void upload(const ImDrawData& drawing);
    /// `drawing` is the one that was last uploaded. Returns the number of draw calls.
    int draw(const ImDrawData& drawing);

private:
    struct Buffers {
        GlObject vertex_array = GlObject::vertex_array();
        GlObject vertices = GlObject::buffer();
        GlObject indices = GlObject::buffer();
    };

    GlObject program_;
    GLint viewport_uniform_;
    /// One for each of ImGui's lists.
    std::deque<Buffers> lists_;
};

}  // namespace cube2048

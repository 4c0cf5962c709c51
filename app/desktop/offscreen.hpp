#pragma once

#include <glm/vec2.hpp>

#include "render/gl_object.hpp"

namespace cube2048 {

/// A current OpenGL 3.3 context that shows no window, drawing into a buffer of its own.
class Offscreen {
public:
    /// Throws std::runtime_error.
    explicit Offscreen(glm::ivec2 size);

    void resize(glm::ivec2 size);

private:
    /// From EGL where the system has it, and otherwise from GLFW.
    class Context {
    public:
        Context();
        ~Context();
        Context(const Context&) = delete;
        Context& operator=(const Context&) = delete;

    private:
        void* handle_ = nullptr;
    };

    Context context_;
    GlObject framebuffer_ = GlObject::framebuffer();
    GlObject pixels_ = GlObject::renderbuffer();
};

}  // namespace cube2048

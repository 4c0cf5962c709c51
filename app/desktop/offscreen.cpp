#include "app/desktop/offscreen.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>

namespace cube2048 {

Offscreen::Context::Context()
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    if (display_ == EGL_NO_DISPLAY || eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) {
        throw std::runtime_error(
            "drawing with no display needs EGL's surfaceless platform, which Mesa provides");
    }
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display_, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE ||
        gladLoadGL(eglGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        eglTerminate(display_);
        throw std::runtime_error(
            "OpenGL 3.3 is needed, and this graphics driver does not offer it");
    }
}

Offscreen::Context::~Context() {
    // The display is shared by the whole program, so it stays.
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

Offscreen::Offscreen(glm::ivec2 size) { resize(size); }

void Offscreen::resize(glm::ivec2 size) {
    glBindRenderbuffer(GL_RENDERBUFFER, pixels_.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              pixels_.name());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the graphics driver cannot draw a picture of that size");
    }
}

}  // namespace cube2048

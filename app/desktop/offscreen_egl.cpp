// Where there is EGL, drawing needs no display at all.
#include "app/desktop/offscreen.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>

namespace cube2048 {
namespace {

/// The same one at every call. The whole program shares it, so it stays.
EGLDisplay surfaceless_display() {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
}

}  // namespace

Offscreen::Context::Context() {
    EGLDisplay display = surfaceless_display();
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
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
    handle_ = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (handle_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, handle_) == EGL_FALSE ||
        gladLoadGL(eglGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        eglTerminate(display);
        throw std::runtime_error(
            "OpenGL 3.3 is needed, and this graphics driver does not offer it");
    }
}

Offscreen::Context::~Context() {
    EGLDisplay display = surfaceless_display();
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, handle_);
}

}  // namespace cube2048

#include "render/snapshot.hpp"

#include <string_view>

namespace cube2048 {
namespace {

// llvmpipe copies plain memory, twenty times as fast, if the copy is stored as a window is: blue
// first, and upside down.
#ifdef GL_BGRA
constexpr GLenum channel_order = GL_BGRA;
#else
constexpr GLenum channel_order = GL_RGBA;
#endif

void copy_upside_down(glm::ivec2 size, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, size.y, size.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

GLuint bound_framebuffer() {
    GLint name = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
    return static_cast<GLuint>(name);
}

}  // namespace

bool Snapshot::pays() {
    const auto* driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return channel_order != GL_RGBA && driver != nullptr &&
           std::string_view(driver).starts_with("llvmpipe");
}

void Snapshot::take(glm::ivec2 size) {
    const GLuint frame = bound_framebuffer();
    if (std::exchange(size_, size) != size) {
        glBindTexture(GL_TEXTURE_2D, pixels_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, channel_order, GL_UNSIGNED_BYTE,
                     nullptr);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pixels_.name(),
                               0);
    }
    copy_upside_down(size, frame, framebuffer_.name());
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
}

void Snapshot::put_back() const {
    const GLuint frame = bound_framebuffer();
    copy_upside_down(size_, framebuffer_.name(), frame);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
}

}  // namespace cube2048

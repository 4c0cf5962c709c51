#include "app/desktop/offscreen.hpp"

#include <stdexcept>

namespace cube2048 {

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

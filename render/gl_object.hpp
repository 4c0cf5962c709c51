#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "render/gl.hpp"

namespace cube2048 {

/// Owns one OpenGL name. The context that made it must be current when it goes.
class GlObject {
public:
    static GlObject buffer();
    static GlObject vertex_array();
    static GlObject texture();
    static GlObject framebuffer();
    static GlObject renderbuffer();
    /// From sources with no `#version` line. Throws std::runtime_error with the driver's log.
    static GlObject program(std::string_view vertex_source, std::string_view fragment_source);

    GlObject(GlObject&& other) noexcept
        : name_(std::exchange(other.name_, 0)), release_(other.release_) {}
    GlObject& operator=(GlObject&&) = delete;
    ~GlObject() { release_(name_); }

    GLuint name() const { return name_; }

private:
    GlObject(GLuint name, void (*release)(GLuint)) : name_(name), release_(release) {}

    static GlObject shader(GLenum stage, std::string_view source);

    GLuint name_;
    void (*release_)(GLuint);
};

/// Feeds a shader input from floats in the bound array buffer.
void enable_float_attribute(GLuint location, int floats, std::size_t stride, std::size_t offset);

}  // namespace cube2048

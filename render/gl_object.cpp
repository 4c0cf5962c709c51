#include "render/gl_object.hpp"

#include <array>
#include <bit>
#include <stdexcept>
#include <string>

namespace cube2048 {
namespace {

GLuint generated(PFNGLGENBUFFERSPROC generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

std::string log_of(const GlObject& object, PFNGLGETSHADERINFOLOGPROC read_log) {
    std::array<char, 1024> log{};
    read_log(object.name(), log.size(), nullptr, log.data());
    return log.data();
}

}  // namespace

GlObject GlObject::buffer() {
    return {generated(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
}

GlObject GlObject::vertex_array() {
    return {generated(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

GlObject GlObject::texture() {
    return {generated(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }};
}

GlObject GlObject::framebuffer() {
    return {generated(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

GlObject GlObject::renderbuffer() {
    return {generated(glGenRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); }};
}

GlObject GlObject::shader(GLenum stage, std::string_view source) {
    GlObject shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
    const std::string text = std::string(glsl_version).append(glsl_precisions).append(source);
    const char* start = text.c_str();
    glShaderSource(shader.name(), 1, &start, nullptr);
    glCompileShader(shader.name());
    return shader;
}

GlObject GlObject::program(std::string_view vertex_source, std::string_view fragment_source) {
    const GlObject vertex = shader(GL_VERTEX_SHADER, vertex_source);
    const GlObject fragment = shader(GL_FRAGMENT_SHADER, fragment_source);
    GlObject program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    glAttachShader(program.name(), vertex.name());
    glAttachShader(program.name(), fragment.name());
    glLinkProgram(program.name());
    // In a browser each question waits for the driver, so the shaders are asked only for a reason.
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw std::runtime_error(
            "the graphics driver rejected a shader: " + log_of(vertex, glGetShaderInfoLog) +
            log_of(fragment, glGetShaderInfoLog) + log_of(program, glGetProgramInfoLog));
    }
    return program;
}

void enable_float_attribute(GLuint location, int floats, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                          std::bit_cast<const void*>(offset));
}

}  // namespace cube2048

#pragma once

// Drawing keeps to what OpenGL 3.3 and OpenGL ES 3.0, which is WebGL 2, have in common.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

namespace cube2048 {

#ifdef __EMSCRIPTEN__
inline constexpr const char* glsl_version = "#version 300 es";
#else
inline constexpr const char* glsl_version = "#version 330 core";
#endif

}  // namespace cube2048

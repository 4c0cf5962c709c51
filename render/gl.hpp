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
inline constexpr const char* glsl_precisions =
    "\nprecision highp float;\nprecision mediump sampler2DArray;\n";
#else
inline constexpr const char* glsl_version = "#version 330 core";
/// GLSL 3.30 allows no precision on a sampler, and ignores all others.
inline constexpr const char* glsl_precisions = "\n";
#endif

}  // namespace cube2048

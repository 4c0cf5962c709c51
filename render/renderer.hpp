#pragma once

#include "render/backdrop_pass.hpp"
#include "render/plate_pass.hpp"
#include "render/scene.hpp"

namespace cube2048 {

/// Turns a scene into pixels. Needs a current OpenGL 3.3 context for as long as it lives.
class Renderer {
public:
    /// Draws into the bound framebuffer, and returns the number of draw calls.
    int draw(const Scene& scene);

private:
    BackdropPass backdrop_;
    PlatePass plates_;
};

}  // namespace cube2048

#pragma once

#include <cstddef>

#include "render/backdrop_pass.hpp"
#include "render/plate_pass.hpp"
#include "render/scene.hpp"
#include "render/snapshot.hpp"

namespace cube2048 {

/// Turns a scene into pixels. Needs a current OpenGL 3.3 context for as long as it lives.
///
/// A scene is drawn in batches: the backdrop, the shadows, then each tier's ground and relief. In
/// software, the lowest batches that stay the same from frame to frame are copied and not drawn.
class Renderer {
public:
    explicit Renderer(bool keeps_batches = Snapshot::pays()) : keeps_batches_(keeps_batches) {}

    /// Draws into the bound framebuffer, and returns the number of draw calls.
    int draw(const Scene& scene);

private:
    int draw_batch(const Scene& scene, std::size_t batch);

    BackdropPass backdrop_;
    PlatePass plates_;
    bool keeps_batches_;
    Snapshot snapshot_;
    Scene last_;
    /// How many batches of `last_` the snapshot shows.
    std::size_t kept_ = 0;
};

}  // namespace cube2048

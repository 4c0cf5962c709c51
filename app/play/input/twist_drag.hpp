#pragma once

#include <deque>
#include <optional>

#include "app/play/input/event.hpp"
#include "app/play/stage/tile_animator.hpp"
#include "render/camera.hpp"

namespace cube2048 {

/// A drag that began on the cube: which layer it has hold of, and how far round it has taken it.
class TwistDrag {
public:
    /// `scale` is the layout's.
    TwistDrag(Shape shape, const Camera& camera, const CubeHit& grip, const PointerEvent& start,
              float scale);

    void follow(const PointerEvent& event);
    /// The layer as it is held, once the pointer has chosen one.
    std::optional<LayerPose> layer() const;
    /// The body twist that letting go now makes: one that is half done, or flicked.
    std::optional<Move> twist_on_release(double time) const;

private:
    void aim(glm::vec2 travel);
    /// In quarter turns of `twist_`.
    float progress_since(glm::vec2 position) const;

    Shape shape_;
    Camera camera_;
    CubeHit grip_;
    glm::vec2 origin_;
    float scale_;
    /// The body twist that dragging along `quarter_` makes.
    std::optional<Move> twist_;
    /// The pointer's travel for a whole quarter.
    glm::vec2 quarter_;
    bool locked_ = false;
    /// Where the pointer has just been, to tell a flick.
    std::deque<PointerEvent> trail_;
};

}  // namespace cube2048

#pragma once

#include <optional>

#include "app/play/stage/tile_animator.hpp"
#include "render/camera.hpp"

namespace cube2048 {

/// A drag that began on the cube: which layer it has hold of, and how far round it has taken it.
class TwistDrag {
public:
    /// `scale` is the layout's.
    TwistDrag(Shape shape, const Camera& camera, const CubeHit& grip, glm::vec2 start, float scale);

    void follow(glm::vec2 pointer);
    /// The layer as it is held, once the pointer has chosen one.
    std::optional<LayerPose> layer() const;
    /// The body twist that letting go now makes: one that has gone about half a cell, at any speed.
    std::optional<Move> twist_on_release() const;

private:
    void aim(glm::vec2 travel);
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
    glm::vec2 travel_;
};

}  // namespace cube2048

#include "app/play/input/twist_drag.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

// In the overlay's units.
constexpr float start_distance = 5;
/// Up to here a drag may still change its mind between row and column.
constexpr float lock_distance = 22;

/// A flick covers this share of a quarter within this many seconds of the release.
constexpr float flick_progress = 0.17F;
constexpr double flick_time = 0.1;

}  // namespace

TwistDrag::TwistDrag(Shape shape, const Camera& camera, const CubeHit& grip,
                     const PointerEvent& start, float scale)
    : shape_(shape),
      camera_(camera),
      grip_(grip),
      origin_(start.position),
      scale_(scale),
      trail_{start} {}

void TwistDrag::follow(const PointerEvent& event) {
    trail_.push_back(event);
    while (trail_.size() > 1 && trail_[1].time < event.time - flick_time) {
        trail_.pop_front();
    }
    const glm::vec2 travel = event.position - origin_;
    const float distance = glm::length(travel) / scale_;
    if (!locked_ && distance >= start_distance) {
        aim(travel);
        locked_ = distance >= lock_distance;
    }
}

void TwistDrag::aim(glm::vec2 travel) {
    const Cell cell = cell_at(shape_, grip_);
    float best_fit = 0;
    for (const Axis axis : all_axes) {
        // Where a clockwise twist about this axis first takes the gripped point.
        const glm::vec3 heading = glm::cross(glm::vec3(grip_.normal), to_glm(unit(axis)));
        if (heading == glm::vec3(0)) {
            continue;
        }
        constexpr float probe = 0.01F;
        const glm::vec2 per_radian =
            (camera_.project(grip_.point + heading * probe) - camera_.project(grip_.point)) / probe;
        const glm::vec2 along = glm::normalize(per_radian);
        if (const float fit = std::abs(glm::dot(along, travel)); fit > best_fit) {
            best_fit = fit;
            twist_ = Move::twist(axis, Geometry::of(shape_).layer_of(cell, axis), Spin::Clockwise);
            // A foreshortened row speeds up as it comes round, so it gets a longer run.
            quarter_ =
                along * quarter_turn * std::max(glm::length(per_radian), 0.75F * camera_.unit());
        }
    }
}

float TwistDrag::progress_since(glm::vec2 position) const {
    return glm::dot(trail_.back().position - position, quarter_) / glm::dot(quarter_, quarter_);
}

std::optional<LayerPose> TwistDrag::layer() const {
    if (!twist_) {
        return std::nullopt;
    }
    const float progress = progress_since(origin_);
    return LayerPose{progress < 0 ? twist_->inverse() : *twist_, std::min(std::abs(progress), 1.F),
                     true};
}

std::optional<Move> TwistDrag::twist_on_release(double time) const {
    const std::optional<LayerPose> held = layer();
    if (!held) {
        return std::nullopt;
    }
    glm::vec2 earlier = trail_.front().position;
    for (const PointerEvent& sample : trail_) {
        earlier = sample.time <= time - flick_time ? sample.position : earlier;
    }
    const float last_burst = progress_since(earlier) * (held->twist == twist_ ? 1.F : -1.F);
    const bool made =
        held->progress >= 0.5F || std::min(last_burst, held->progress) >= flick_progress;
    return made ? std::optional(held->twist) : std::nullopt;
}

}  // namespace cube2048

#include "app/play/input/twist_drag.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

// In the overlay's units.
/// Up to here a drag may still change its mind between row and column.
constexpr float lock_distance = 22;
/// A twist is made once the pointer has gone half a cell of the usual cube, within these limits.
constexpr float least_commit_distance = 18;
constexpr float most_commit_distance = 48;

}  // namespace

TwistDrag::TwistDrag(Shape shape, const Camera& camera, const CubeHit& grip, glm::vec2 start,
                     float scale)
    : shape_(shape), camera_(camera), grip_(grip), origin_(start), scale_(scale) {}

void TwistDrag::follow(glm::vec2 pointer) {
    travel_ = pointer - origin_;
    if (!locked_) {
        aim(travel_);
        locked_ = glm::length(travel_) / scale_ >= lock_distance;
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

std::optional<LayerPose> TwistDrag::layer() const {
    if (!twist_) {
        return std::nullopt;
    }
    const float progress = glm::dot(travel_, quarter_) / glm::dot(quarter_, quarter_);
    return LayerPose{progress < 0 ? twist_->inverse() : *twist_, std::min(std::abs(progress), 1.F),
                     true};
}

std::optional<Move> TwistDrag::twist_on_release() const {
    const std::optional<LayerPose> held = layer();
    if (!held) {
        return std::nullopt;
    }
    const float needed = std::clamp(camera_.unit() / 3, least_commit_distance * scale_,
                                    most_commit_distance * scale_);
    const bool made = held->progress * glm::length(quarter_) >= needed;
    return made ? std::optional(held->twist) : std::nullopt;
}

}  // namespace cube2048

#include "app/play/stage/orientation.hpp"

#include <algorithm>

#include "app/play/stage/easing.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

constexpr float turn_seconds = 0.28F;
/// The net takes longer, as the eye has six faces to follow.
constexpr float net_seconds = 0.5F;

FacePose resting_pose(Hold hold, Face body) {
    const Face seen = hold.to_seen(body);
    return {net_slot(seen), angle_within(body, hold.to_body(frame_of(seen).right))};
}

}  // namespace

void Orientation::snap_to(Hold hold) {
    to_ = rotation_of(hold);
    faces_hold_ = hold;
    time_ = 1;
    faces_time_ = 1;
    dragged_ = false;
}

void Orientation::turn_to(Hold hold) {
    if (hold == faces_hold_ && !dragged_) {
        return;
    }
    from_ = rotation();
    to_ = rotation_of(hold);
    time_ = 0;
    dragged_ = false;
    aim_faces(hold);
}

void Orientation::drag(glm::vec2 radians) {
    const float angle = glm::length(radians);
    if (angle == 0) {
        return;
    }
    to_ = glm::normalize(glm::angleAxis(angle, glm::vec3(radians.y, radians.x, 0) / angle) *
                         rotation());
    time_ = 1;
    dragged_ = true;
    aim_faces(nearest_hold());
}

void Orientation::aim_faces(Hold hold) {
    if (hold == faces_hold_) {
        return;
    }
    for (const Face body : all_faces) {
        faces_from_[static_cast<int>(body)] = face(body);
    }
    faces_hold_ = hold;
    faces_time_ = 0;
}

void Orientation::advance(float seconds) {
    time_ = std::min(time_ + seconds / turn_seconds, 1.F);
    faces_time_ = std::min(faces_time_ + seconds / net_seconds, 1.F);
}

glm::quat Orientation::rotation() const {
    return time_ < 1 ? glm::normalize(glm::slerp(from_, to_, ease_out(time_))) : to_;
}

Hold Orientation::nearest_hold() const {
    const glm::quat now = rotation();
    const auto nearness = [&](Hold hold) { return std::abs(glm::dot(now, rotation_of(hold))); };
    Hold nearest;
    for (int index = 1; index < Hold::count; ++index) {
        nearest = nearness(Hold(index)) > nearness(nearest) ? Hold(index) : nearest;
    }
    return nearest;
}

FacePose Orientation::face(Face body) const {
    const FacePose to = resting_pose(faces_hold_, body);
    const FacePose from = faces_from_[static_cast<int>(body)];
    const float left = 1 - ease_both(faces_time_);
    // A face with far to go shrinks on the way, and so hides little of those that it passes.
    const float dip = glm::distance(from.slot, to.slot) > 1.5F ? 0.55F : 0.12F;
    return {glm::mix(to.slot, from.slot, left),
            to.upright + shortest(from.upright - to.upright) * left,
            std::lerp(to.scale, from.scale, left) * (1 - dip * bump(left))};
}

}  // namespace cube2048

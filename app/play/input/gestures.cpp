#include "app/play/input/gestures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

// In pixels at a UI scale of 1.
constexpr float start_distance = 5;
/// Up to here a drag may still change its mind between row and column.
constexpr float lock_distance = 22;
constexpr float swipe_distance = 28;

/// A flick covers this share of a quarter within this many seconds of the release.
constexpr float flick_progress = 0.17F;
constexpr double flick_time = 0.1;

}  // namespace

float Gestures::TwistDrag::progress(glm::vec2 travel) const {
    return glm::dot(travel, quarter) / glm::dot(quarter, quarter);
}

Intent Gestures::move(const PointerEvent& event) {
    const glm::vec2 step = event.position - std::exchange(pointer_, event.position);
    if (auto* twist = std::get_if<TwistDrag>(&drag_)) {
        trail_.push_back(event);
        while (trail_.size() > 1 && trail_[1].time < event.time - flick_time) {
            trail_.pop_front();
        }
        follow_twist(*twist);
    } else if (std::holds_alternative<TurnDrag>(drag_)) {
        stage_.orientation().drag(step / stage_.camera(layout_).unit());
    } else if (std::holds_alternative<Swipe>(drag_)) {
        return follow_swipe();
    } else {
        hover();
    }
    return {};
}

Intent Gestures::button(const ButtonEvent& event) {
    if (event.down && !is_dragging()) {
        trail_ = {{pointer_, event.time}};
        return press(event.button);
    }
    return !event.down && event.button == drag_button_ ? release(event.time) : Intent{};
}

Intent Gestures::press(Button button) {
    origin_ = pointer_;
    drag_button_ = button;
    stage_.attention.hovered.reset();
    const bool left = button == Button::Left;
    if (const auto direction = pick_slide_button(stage_, layout_, pointer_); direction && left) {
        return Move::slide(*direction);
    }
    if (!stage_.shape().is_cube()) {
        drag_ = Swipe{};
        return {};
    }
    if (const auto face = pick_net_face(layout_, pointer_); face && left) {
        return stage_.hold().facing(stage_.hold().to_body(*face));
    }
    if (const auto hit = stage_.camera(layout_).pick_cube(pointer_); hit && left) {
        drag_ = TwistDrag{*hit};
    } else {
        drag_ = TurnDrag{};
    }
    return {};
}

Intent Gestures::release(double time) {
    if (const auto* twist = std::get_if<TwistDrag>(&drag_); twist != nullptr && twist->twist) {
        const Intent intent = finish_twist(*twist, time);
        cancel();
        return intent;
    }
    return interrupt();
}

Intent Gestures::interrupt() {
    const Intent intent =
        stage_.orientation().is_dragged() ? Intent(stage_.orientation().nearest_hold()) : Intent{};
    cancel();
    return intent;
}

void Gestures::cancel() {
    drag_ = {};
    stage_.tiles().let_go();
    stage_.orientation().turn_to(stage_.hold());
}

void Gestures::follow_twist(TwistDrag& drag) {
    const glm::vec2 travel = pointer_ - origin_;
    const float distance = glm::length(travel) / layout_.scale;
    if (!drag.locked && distance >= start_distance) {
        aim_twist(drag, travel);
        drag.locked = distance >= lock_distance;
    }
    if (drag.twist) {
        const float progress = std::clamp(drag.progress(travel), -1.F, 1.F);
        stage_.tiles().grip(progress < 0 ? drag.twist->inverse() : *drag.twist, std::abs(progress));
    }
}

void Gestures::aim_twist(TwistDrag& drag, glm::vec2 travel) const {
    const Camera camera = stage_.camera(layout_);
    const Cell cell = cell_at(stage_.shape(), drag.grip);
    float best_fit = 0;
    for (const Axis axis : all_axes) {
        // Where a clockwise twist about this axis first takes the gripped point.
        const glm::vec3 heading = glm::cross(glm::vec3(drag.grip.normal), to_glm(unit(axis)));
        if (heading == glm::vec3(0)) {
            continue;
        }
        constexpr float probe = 0.01F;
        const glm::vec2 per_radian =
            (camera.project(drag.grip.point + heading * probe) - camera.project(drag.grip.point)) /
            probe;
        const glm::vec2 along = glm::normalize(per_radian);
        if (const float fit = std::abs(glm::dot(along, travel)); fit > best_fit) {
            best_fit = fit;
            drag.twist = Move::twist(axis, Geometry::of(stage_.shape()).layer_of(cell, axis),
                                     Spin::Clockwise);
            // A foreshortened row speeds up as it comes round, so it gets a longer run.
            drag.quarter =
                along * quarter_turn * std::max(glm::length(per_radian), 0.75F * camera.unit());
        }
    }
}

Intent Gestures::finish_twist(const TwistDrag& drag, double time) {
    const float progress = drag.progress(pointer_ - origin_);
    glm::vec2 earlier = trail_.front().position;
    for (const PointerEvent& sample : trail_) {
        earlier = sample.time <= time - flick_time ? sample.position : earlier;
    }
    const float last_burst = drag.progress(pointer_ - earlier) * (progress < 0 ? -1.F : 1.F);
    if (std::abs(progress) < 0.5F && std::min(last_burst, std::abs(progress)) < flick_progress) {
        return {};
    }
    const Move twist = progress < 0 ? drag.twist->inverse() : *drag.twist;
    return Geometry::of(stage_.shape()).to_seen(stage_.hold(), twist);
}

Intent Gestures::follow_swipe() {
    const glm::vec2 travel = pointer_ - origin_;
    if (glm::length(travel) < swipe_distance * layout_.scale) {
        return {};
    }
    drag_ = {};
    if (std::abs(travel.x) > std::abs(travel.y)) {
        return Move::slide(travel.x < 0 ? Direction::Left : Direction::Right);
    }
    return Move::slide(travel.y < 0 ? Direction::Up : Direction::Down);
}

void Gestures::hover() {
    stage_.attention.hovered_button = pick_slide_button(stage_, layout_, pointer_);
    stage_.attention.hovered =
        stage_.attention.hovered_button ? std::nullopt : pick_cell(stage_, layout_, pointer_);
}

}  // namespace cube2048

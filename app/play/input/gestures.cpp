#include "app/play/input/gestures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "app/play/stage/picking.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

// In the overlay's units.
/// A tap or a resting finger may stray this far.
constexpr float slop = 8;
constexpr float swipe_distance = 18;
constexpr float reach_distance = 70;

Direction direction_of(glm::vec2 travel) {
    if (std::abs(travel.x) > std::abs(travel.y)) {
        return travel.x < 0 ? Direction::Left : Direction::Right;
    }
    return travel.y < 0 ? Direction::Up : Direction::Down;
}

}  // namespace

void Gestures::move(const PointerEvent& event) {
    const glm::vec2 step = event.position - std::exchange(pointer_, event.position);
    if (const auto* resting = std::get_if<Undecided>(&drag_);
        resting != nullptr && glm::length(travel()) > slop) {
        stage_.rest_finger({});
        if (event.time - start_.time < Stage::pick_up_seconds) {
            drag_ = Swipe{stage_.hold()};
        } else {
            begin_twist(CubeHit(resting->grip));
        }
    }
    if (auto* twist = std::get_if<TwistDrag>(&drag_)) {
        twist->follow(event);
        if (const auto layer = twist->layer()) {
            stage_.tiles().grip(layer->twist, layer->progress);
        }
    } else if (std::holds_alternative<TurnDrag>(drag_)) {
        stage_.orientation().drag(step / stage_.camera(layout_).unit());
    } else if (auto* swipe = std::get_if<Swipe>(&drag_)) {
        follow_swipe(*swipe);
    } else if (!is_dragging()) {
        hover();
    }
}

Intent Gestures::button(const ButtonEvent& event) {
    if (event.down && !is_dragging()) {
        start_ = {pointer_, event.time};
        return press(event.button);
    }
    return !event.down && event.button == drag_button_ ? release(event.time) : Intent{};
}

Intent Gestures::press(Button button) {
    drag_button_ = button;
    stage_.attention.hovered.reset();
    if (button == Button::Right && stage_.shape().is_cube()) {
        drag_ = TurnDrag{};
    } else if (const auto direction = pick_slide_button(stage_, layout_, pointer_);
               direction && button == Button::Left) {
        return Move::slide(*direction);
    } else {
        begin_drag();
    }
    return {};
}

void Gestures::press_finger(const PointerEvent& event) {
    start_ = event;
    pointer_ = event.position;
    stage_.attention.hovered.reset();
    stage_.attention.hovered_button.reset();
    const auto hit = stage_.camera(layout_).pick_cube(pointer_);
    if (const auto direction = pick_slide_button(stage_, layout_, pointer_)) {
        drag_ = Swipe{stage_.hold(), Move::slide(*direction)};
    } else if (stage_.shape().is_cube() && hit && !pick_net_face(layout_, pointer_) &&
               stage_.shape().place(cell_at(stage_.shape(), *hit)).face ==
                   stage_.hold().to_body(Face::Front)) {
        drag_ = Undecided{*hit};
        stage_.rest_finger(cell_at(stage_.shape(), *hit));
    } else {
        begin_drag();
    }
}

Intent Gestures::lift_finger(const PointerEvent& event) {
    if (!is_dragging()) {
        return {};
    }
    move(event);
    const bool tapped = glm::length(travel()) <= slop;
    const Intent intent = release(event.time);
    // A tap on the board shows what pointing at it with a mouse would.
    stage_.attention.hovered =
        tapped && intent == Intent{} ? pick_cell(stage_, layout_, pointer_) : std::nullopt;
    return intent;
}

void Gestures::begin_drag() {
    if (!stage_.shape().is_cube()) {
        drag_ = Swipe{};
    } else if (const auto face = pick_net_face(layout_, pointer_)) {
        const Hold hold = hold_showing(stage_.hold(), *face);
        drag_ = Swipe{hold, hold == stage_.hold() ? Intent{} : Intent(hold)};
        stage_.attention.hovered = pick_cell(stage_, layout_, pointer_);
    } else if (const auto hit = stage_.camera(layout_).pick_cube(pointer_)) {
        begin_twist(*hit);
    } else {
        drag_ = TurnDrag{};
    }
}

void Gestures::begin_twist(const CubeHit& grip) {
    drag_ = TwistDrag(stage_.shape(), stage_.camera(layout_), grip, start_, layout_.scale);
}

void Gestures::follow_swipe(Swipe& swipe) {
    const float distance = glm::length(travel());
    if (distance <= slop) {
        stage_.attention.aim.reset();
        return;
    }
    swipe.tap = {};
    stage_.attention.hovered.reset();
    stage_.attention.aim = Aim{{swipe.hold, direction_of(travel())},
                               std::min(distance / swipe_distance, 1.F),
                               std::clamp((distance - swipe_distance) / reach_distance, 0.F, 1.F)};
}

Intent Gestures::release(double time) {
    Intent intent;
    if (const auto* drag = std::get_if<TwistDrag>(&drag_)) {
        if (const auto twist = drag->twist_on_release(time)) {
            intent = Geometry::of(stage_.shape()).to_seen(stage_.hold(), *twist);
        }
    } else if (const auto* swipe = std::get_if<Swipe>(&drag_)) {
        const std::optional<Aim>& aim = stage_.attention.aim;
        intent = aim && aim->pull == 1 ? aim->slide : swipe->tap;
    } else {
        return interrupt();
    }
    cancel();
    return intent;
}

Intent Gestures::interrupt() {
    const Intent intent =
        stage_.orientation().is_dragged() ? Intent(stage_.orientation().nearest_hold()) : Intent{};
    cancel();
    return intent;
}

void Gestures::cancel() {
    if (!is_dragging()) {
        return;
    }
    drag_ = {};
    stage_.attention.hovered.reset();
    stage_.preview({});
    stage_.rest_finger({});
    stage_.orientation().turn_to(stage_.hold());
}

void Gestures::hover() {
    stage_.attention.hovered_button = pick_slide_button(stage_, layout_, pointer_);
    stage_.attention.hovered =
        stage_.attention.hovered_button ? std::nullopt : pick_cell(stage_, layout_, pointer_);
}

}  // namespace cube2048

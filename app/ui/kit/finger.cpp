#include "app/ui/kit/finger.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace cube2048 {
namespace {

/// In this time a coasting list loses all but 1/e of its speed.
constexpr float coast_seconds = 0.33F;
constexpr float least_speed = 30;
/// A finger that rested this long before it lifted meant the list to stay.
constexpr double rested_seconds = 0.1;

}  // namespace

Finger::Effect Finger::take(const TouchEvent& event, float slop, bool can_scroll) {
    if (event.phase == TouchEvent::Phase::Down) {
        if (phase_ == Phase::Away) {
            // A finger that catches a running list is not aiming at what happens to be under it.
            phase_ = std::abs(speed_) > 10 * least_speed ? Phase::Scrolling : Phase::Undecided;
            start_ = event.position;
            last_ = event;
            speed_ = 0;
        }
        return {};
    }
    if (phase_ == Phase::Away || event.id != last_.id) {
        return {};
    }
    return event.phase == TouchEvent::Phase::Move ? follow(event, slop, can_scroll) : lift(event);
}

Finger::Effect Finger::follow(const TouchEvent& event, float slop, bool can_scroll) {
    Effect effect;
    const glm::vec2 travel = event.position - start_;
    if (phase_ == Phase::Undecided && glm::length(travel) > slop) {
        const bool scrolls = can_scroll && std::abs(travel.y) > std::abs(travel.x);
        phase_ = scrolls ? Phase::Scrolling : Phase::Pressing;
        effect.press_at = scrolls ? std::nullopt : std::optional(start_);
    }
    if (phase_ == Phase::Pressing) {
        effect.move_to = event.position;
    } else if (phase_ == Phase::Scrolling) {
        effect.scroll = last_.position.y - event.position.y;
        const auto seconds = static_cast<float>(std::max(event.time - last_.time, 0.004));
        speed_ = std::lerp(speed_, effect.scroll / seconds, 0.6F);
    }
    last_ = event;
    return effect;
}

Finger::Effect Finger::lift(const TouchEvent& event) {
    const Phase phase = std::exchange(phase_, Phase::Away);
    const bool cancelled = event.phase == TouchEvent::Phase::Cancel;
    if (cancelled || event.time - last_.time > rested_seconds) {
        speed_ = 0;
    }
    if (phase == Phase::Undecided && !cancelled) {
        return {.press_at = start_, .release = true};
    }
    if (phase == Phase::Pressing) {
        return {.move_to = cancelled ? nowhere : event.position, .release = true};
    }
    return {};
}

float Finger::coast(float seconds) {
    const float before = speed_;
    speed_ *= std::exp(-seconds / coast_seconds);
    const float travel = (before - speed_) * coast_seconds;
    speed_ = std::abs(speed_) < least_speed ? 0 : speed_;
    return travel;
}

}  // namespace cube2048

#include "app/play/input/fingers.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace cube2048 {

float Fingers::spread() const {
    return std::max(glm::distance(down_[0].position, down_[1].position), 1.F);
}

Intent Fingers::take(const TouchEvent& event) {
    using Phase = TouchEvent::Phase;
    const PointerEvent pointer{event.position, event.time};
    if (event.phase == Phase::Down) {
        // A finger that lands again was lifted unseen.
        std::erase_if(down_, [&](const TouchEvent& finger) { return finger.id == event.id; });
        down_.push_back(event);
        gestures_.cancel();
        if (down_.size() == 1) {
            gestures_.press_finger(pointer);
        }
        return {};
    }
    const auto finger = std::ranges::find(down_, event.id, &TouchEvent::id);
    if (finger == down_.end()) {
        return {};
    }
    if (event.phase != Phase::Move) {
        down_.erase(finger);
        if (event.phase == Phase::Up) {
            return gestures_.lift_finger(pointer);
        }
        gestures_.cancel();
    } else if (down_.size() > 1) {
        const float before = spread();
        *finger = event;
        stage_.scale_zoom(spread() / before);
    } else {
        *finger = event;
        if (gestures_.is_dragging()) {
            gestures_.move(pointer);
        }
    }
    return {};
}

}  // namespace cube2048

#pragma once

#include <optional>

#include "app/play/input/event.hpp"

namespace cube2048 {

/// Where the pointer is when it is over nothing.
inline constexpr glm::vec2 nowhere{-1, -1};

/// Tells what a finger on the overlay means. Nothing is pressed until that is clear, so that a
/// scroll may start on any control, a slider included, and change nothing.
class Finger {
public:
    /// What the overlay should do, in the order of these members.
    struct Effect {
        std::optional<glm::vec2> press_at;
        std::optional<glm::vec2> move_to;
        bool release = false;
        /// In pixels; positive shows what is farther down.
        float scroll = 0;
    };

    /// `slop` is how far a tap may stray. Any finger but the first is ignored.
    Effect take(const TouchEvent& event, float slop, bool can_scroll);

    /// After a flick, the list runs on and slows down.
    bool is_coasting() const { return phase_ == Phase::Away && speed_ != 0; }
    /// The pixels to scroll by in this much time.
    float coast(float seconds);
    void stop_coasting() { speed_ = phase_ == Phase::Away ? 0 : speed_; }

private:
    enum class Phase : std::uint8_t { Away, Undecided, Pressing, Scrolling };

    Effect follow(const TouchEvent& event, float slop, bool can_scroll);
    Effect lift(const TouchEvent& event);

    Phase phase_ = Phase::Away;
    glm::vec2 start_;
    TouchEvent last_;
    /// In pixels a second.
    float speed_ = 0;
};

}  // namespace cube2048

#include "app/play/input/gamepad.hpp"

#include <algorithm>
#include <cmath>

namespace cube2048 {
namespace {

// Apart, so that a stick trembling at the threshold presses once.
constexpr float press_level = 0.6F;
constexpr float release_level = 0.35F;

constexpr double repeat_delay = 0.35;
constexpr double repeat_gap = 0.11;

/// How far a stick leans up, right, down or left. Only its main direction counts.
float lean(glm::vec2 stick, int direction) {
    const bool vertical = direction % 2 == 0;
    if (vertical != (std::abs(stick.y) > std::abs(stick.x))) {
        return 0;
    }
    return std::array{-stick.y, stick.x, stick.y, -stick.x}[direction];
}

float control_level(const GamepadState& state, Key key) {
    const auto from = [&](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::PadLookUp) {
        return lean(state.right_stick, from(Key::PadLookUp));
    }
    if (key >= Key::PadLeftTrigger) {
        return key == Key::PadLeftTrigger ? state.left_trigger : state.right_trigger;
    }
    const float button = state.buttons[from(Key::PadA)] ? 1 : 0;
    return key >= Key::PadUp ? std::max(button, lean(state.left_stick, from(Key::PadUp))) : button;
}

}  // namespace

std::vector<KeyEvent> Gamepad::update(const GamepadState& state, double time) {
    std::vector<KeyEvent> events;
    for (int control = 0; control < control_count; ++control) {
        const Key key = Key::PadA + control;
        const bool down =
            control_level(state, key) > (down_[control] ? release_level : press_level);
        if (down == down_[control]) {
            continue;
        }
        down_[control] = down;
        events.push_back({key, down ? Press::Down : Press::Up});
        if (down) {
            repeating_ = key;
            next_repeat_ = time + repeat_delay;
        } else if (repeating_ == key) {
            repeating_.reset();
        }
    }
    if (repeating_ && time >= next_repeat_) {
        events.push_back({*repeating_, Press::Repeat});
        next_repeat_ = time + repeat_gap;
    }
    return events;
}

}  // namespace cube2048

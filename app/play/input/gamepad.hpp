#pragma once

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "app/play/input/event.hpp"

namespace cube2048 {

/// A gamepad at one instant. The default is one at rest, which also stands for none.
struct GamepadState {
    /// From `Key::PadA` on.
    std::array<bool, 15> buttons{};
    /// From -1 to 1, with y down.
    glm::vec2 left_stick;
    glm::vec2 right_stick;
    /// From 0 to 1.
    float left_trigger = 0;
    float right_trigger = 0;
};

/// Makes a polled gamepad behave like a keyboard. The left stick doubles the d-pad.
class Gamepad {
public:
    std::vector<KeyEvent> update(const GamepadState& state, double time);

private:
    static constexpr int control_count =
        static_cast<int>(Key::PadLookLeft) - static_cast<int>(Key::PadA) + 1;

    std::bitset<control_count> down_;
    std::optional<Key> repeating_;
    double next_repeat_ = 0;
};

}  // namespace cube2048

#pragma once

#include <vector>

#include "app/desktop/dead_keys.hpp"
#include "app/desktop/window.hpp"
#include "app/play/input/event.hpp"
#include "app/play/input/gamepad.hpp"

namespace cube2048 {

/// Gathers a window's input, and the gamepads', as one list in order.
class WindowInput {
public:
    explicit WindowInput(Window& window);
    ~WindowInput();
    WindowInput(const WindowInput&) = delete;
    WindowInput& operator=(const WindowInput&) = delete;

    /// Everything since the last call. GLFW delivers it during its own waits and polls.
    std::vector<InputEvent> take(double now);
    /// Whether the system has asked for the window to be painted again, since the last call.
    bool take_damage();
    bool has_waiting() const { return !events_.empty(); }
    /// A gamepad sends no events, so while one is connected it must be polled.
    bool has_gamepad() const { return has_gamepad_; }

private:
    void add_key(int key, int scancode, int action, int mods);
    void add_text(std::u32string_view text);
    void add_pointer(glm::vec2 point);
    void add_crossing(bool entered);
    void add_button(int button, int action);
    glm::vec2 pixels_per_point() const;
    GamepadState read_gamepads();

    Window& window_;
    std::vector<InputEvent> events_;
    DeadKeys dead_keys_;
    /// Where the pointer was last seen, and whether it has left the window since.
    glm::vec2 pointer_{};
    bool pointer_left_ = false;
    Gamepad gamepad_;
    bool has_gamepad_ = false;
    bool damaged_ = false;
};

}  // namespace cube2048

#include "app/desktop/window_input.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

namespace cube2048 {
namespace {

static_assert(static_cast<int>(Key::Escape) == GLFW_KEY_ESCAPE &&
              static_cast<int>(Key::End) == GLFW_KEY_END &&
              static_cast<int>(Key::Up) == GLFW_KEY_UP &&
              static_cast<int>(Key::F1) == GLFW_KEY_F1 &&
              static_cast<int>(Key::Keypad0) == GLFW_KEY_KP_0 &&
              static_cast<int>(Key::KeypadEnter) == GLFW_KEY_KP_ENTER &&
              static_cast<int>(Key::FirstModifier) == GLFW_KEY_LEFT_SHIFT &&
              static_cast<int>(Key::LastModifier) == GLFW_KEY_RIGHT_SUPER &&
              Key::PadA + GLFW_GAMEPAD_BUTTON_DPAD_LEFT == Key::PadLeft);

WindowInput& input_of(GLFWwindow* window) {
    return *static_cast<WindowInput*>(glfwGetWindowUserPointer(window));
}

}  // namespace

WindowInput::WindowInput(Window& window) : window_(window) {
    GLFWwindow* handle = window.handle();
    glfwSetWindowUserPointer(handle, this);
    glfwSetInputMode(handle, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetKeyCallback(handle, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
        input_of(from).add_key(key, scancode, action, mods);
    });
    glfwSetCharCallback(handle, [](GLFWwindow* from, unsigned character) {
        if (WindowInput& input = input_of(from); !input.dead_keys_.takes(character)) {
            input.events_.emplace_back(TextEvent{character});
        }
    });
    glfwSetCursorPosCallback(
        handle, [](GLFWwindow* from, double x, double y) { input_of(from).add_pointer({x, y}); });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* from, int entered) {
        input_of(from).add_crossing(entered == GLFW_TRUE);
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* from, int button, int action, int) {
        input_of(from).add_button(button, action);
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* from, double, double steps) {
        input_of(from).add_crossing(true);
        input_of(from).events_.emplace_back(WheelEvent{static_cast<float>(steps)});
    });
    // GLFW reports the loss before the releases that it makes up, so those commit nothing.
    glfwSetWindowFocusCallback(handle, [](GLFWwindow* from, int focused) {
        if (focused == GLFW_FALSE) {
            input_of(from).dead_keys_.forget();
            input_of(from).events_.emplace_back(FocusLost{});
        }
    });
    glfwSetDropCallback(handle, [](GLFWwindow* from, int count, const char** paths) {
        for (int i = 0; i < count; ++i) {
            input_of(from).events_.emplace_back(FileDropped{paths[i]});
        }
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* from) { input_of(from).damaged_ = true; });

    // The pointer may be over the window already, and click without moving.
    glm::dvec2 pointer;
    glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    add_pointer(pointer);
}

WindowInput::~WindowInput() {
    GLFWwindow* handle = window_.handle();
    glfwSetKeyCallback(handle, nullptr);
    glfwSetCharCallback(handle, nullptr);
    glfwSetCursorPosCallback(handle, nullptr);
    glfwSetCursorEnterCallback(handle, nullptr);
    glfwSetMouseButtonCallback(handle, nullptr);
    glfwSetScrollCallback(handle, nullptr);
    glfwSetWindowFocusCallback(handle, nullptr);
    glfwSetDropCallback(handle, nullptr);
    glfwSetWindowRefreshCallback(handle, nullptr);
}

void WindowInput::add_key(int key, int scancode, int action, int mods) {
    if (action != GLFW_RELEASE) {
        const bool alt_gr = glfwGetKey(window_.handle(), GLFW_KEY_RIGHT_ALT) == GLFW_PRESS;
        if ((mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) != 0) {
            dead_keys_.forget();
        } else {
            add_text(dead_keys_.press({.scancode = scancode,
                                       .shift = (mods & GLFW_MOD_SHIFT) != 0,
                                       .caps_lock = (mods & GLFW_MOD_CAPS_LOCK) != 0,
                                       .alt_gr = alt_gr}));
        }
    }
    if (key == GLFW_KEY_UNKNOWN) {
        return;
    }
    KeyEvent event{.key = static_cast<Key>(key),
                   .press = action == GLFW_PRESS    ? Press::Down
                            : action == GLFW_REPEAT ? Press::Repeat
                                                    : Press::Up,
                   // Command stands in for Ctrl, as a Mac player expects.
                   .modifiers = {(mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
                                 (mods & GLFW_MOD_SHIFT) != 0, (mods & GLFW_MOD_ALT) != 0}};
    if (event.modifiers.control && is_printable(event.key)) {
        const std::string legend = window_.key_legend(event.key).value_or("");
        if (legend.size() == 1) {
            event.letter = letter_key(legend[0]);
        }
    }
    events_.emplace_back(event);
}

void WindowInput::add_text(std::u32string_view text) {
    for (const char32_t character : text) {
        events_.emplace_back(TextEvent{character});
    }
}

void WindowInput::add_pointer(glm::vec2 point) {
    pointer_ = point;
    pointer_left_ = false;
    events_.emplace_back(PointerEvent{point, glfwGetTime()});
}

/// A window manager that grabs the pointer, as many do for every click, makes it leave and come
/// back without moving. GLFW then reports no position, so the last one is said again.
void WindowInput::add_crossing(bool entered) {
    const auto is_held = [&](int button) {
        return glfwGetMouseButton(window_.handle(), button) == GLFW_PRESS;
    };
    if (entered && pointer_left_) {
        add_pointer(pointer_);
    } else if (!entered && !is_held(GLFW_MOUSE_BUTTON_LEFT) && !is_held(GLFW_MOUSE_BUTTON_RIGHT)) {
        // Nothing stays lit once the pointer leaves, but a drag goes on outside the window.
        pointer_left_ = true;
        events_.emplace_back(PointerEvent{{-1, -1}, glfwGetTime()});
    }
}

/// On a HiDPI screen, window coordinates may not be pixels.
glm::vec2 WindowInput::pixels_per_point() const {
    glm::ivec2 points;
    glm::ivec2 pixels;
    glfwGetWindowSize(window_.handle(), &points.x, &points.y);
    glfwGetFramebufferSize(window_.handle(), &pixels.x, &pixels.y);
    return glm::vec2(pixels) / glm::vec2(glm::max(points, 1));
}

void WindowInput::add_button(int button, int action) {
    if (action == GLFW_PRESS) {
        add_crossing(true);
        dead_keys_.forget();
    }
    if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_RIGHT) {
        events_.emplace_back(
            ButtonEvent{button == GLFW_MOUSE_BUTTON_LEFT ? Button::Left : Button::Right,
                        action == GLFW_PRESS, glfwGetTime()});
    }
}

/// All connected pads act as one. An unplugged pad reads as one at rest.
GamepadState WindowInput::read_gamepads() {
    GamepadState all;
    has_gamepad_ = false;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate pad;
        if (glfwGetGamepadState(joystick, &pad) == GLFW_FALSE ||
            glfwGetWindowAttrib(window_.handle(), GLFW_FOCUSED) == GLFW_FALSE) {
            continue;
        }
        has_gamepad_ = true;
        for (std::size_t button = 0; button < all.buttons.size(); ++button) {
            all.buttons[button] = all.buttons[button] || pad.buttons[button] == GLFW_PRESS;
        }
        all.left_stick +=
            glm::vec2(pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
        all.right_stick +=
            glm::vec2(pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]);
        // GLFW's triggers rest at -1.
        all.left_trigger =
            std::max(all.left_trigger, (pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2);
        all.right_trigger =
            std::max(all.right_trigger, (pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2);
    }
    return all;
}

std::vector<InputEvent> WindowInput::take(double now) {
    const glm::vec2 scale = pixels_per_point();
    for (InputEvent& event : events_) {
        if (auto* pointer = std::get_if<PointerEvent>(&event)) {
            pointer->position *= scale;
        }
    }
    for (const KeyEvent& event : gamepad_.update(read_gamepads(), now)) {
        events_.emplace_back(event);
    }
    return std::exchange(events_, {});
}

bool WindowInput::take_damage() { return std::exchange(damaged_, false); }

}  // namespace cube2048

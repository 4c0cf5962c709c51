#include "app/web/page_input.hpp"

#include <algorithm>
#include <array>

#include "app/web/key_codes.hpp"

namespace cube2048::web {
namespace {

/// Where the web's standard gamepad has each button, from `Key::PadA` on.
constexpr std::array standard_buttons{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
constexpr int standard_left_trigger = 6;
constexpr int standard_right_trigger = 7;

void add_pad(GamepadState& all, const Js& pad) {
    const auto pressure = [&](int index) {
        const Js button = pad["buttons"][index];
        return button.isUndefined() ? 0 : button["value"].as<float>();
    };
    const auto stick = [&](int first) {
        return glm::vec2(pad["axes"][first].as<float>(), pad["axes"][first + 1].as<float>());
    };
    for (std::size_t button = 0; button < all.buttons.size(); ++button) {
        all.buttons[button] = all.buttons[button] || pressure(standard_buttons[button]) > 0.5F;
    }
    all.left_stick += stick(0);
    all.right_stick += stick(2);
    all.left_trigger = std::max(all.left_trigger, pressure(standard_left_trigger));
    all.right_trigger = std::max(all.right_trigger, pressure(standard_right_trigger));
}

}  // namespace

bool PageInput::key(const std::string& code, const std::string& press, const Js& modifiers) {
    const std::optional<Key> key = key_of_code(code);
    if (!key) {
        return false;
    }
    KeyEvent event{.key = *key,
                   .press = press == "down"     ? Press::Down
                            : press == "repeat" ? Press::Repeat
                                                : Press::Up,
                   .modifiers = {modifiers["control"].as<bool>(), modifiers["shift"].as<bool>(),
                                 modifiers["alt"].as<bool>()}};
    if (const std::string text = host_.key_legend(*key).value_or(""); text.size() == 1) {
        event.letter = letter_key(text[0]);
    }
    application_.post(event);

    // Reload, the address bar and the like stay the browser's unless the game has them bound.
    const Session& session = application_.session();
    const bool is_shortcut =
        event.modifiers.control || event.modifiers.alt || (*key >= Key::F1 && *key < Key::Keypad0);
    const bool has_focus_order =
        session.screens().top() || !session.activity().traits().takes_moves;
    return session.preferences().bindings().action_for(event.chord()).has_value() ||
           (has_focus_order && !is_shortcut);
}

void PageInput::legend(const std::string& code, const std::string& text) {
    if (const std::optional<Key> key = key_of_code(code); key && is_printable(*key)) {
        host_.learn_legend(*key, text);
    }
}

void PageInput::touch(int id, const std::string& phase, float x, float y, double time) {
    using enum TouchEvent::Phase;
    application_.post(TouchEvent{.id = id,
                                 .phase = phase == "down"   ? Down
                                          : phase == "move" ? Move
                                          : phase == "up"   ? Up
                                                            : Cancel,
                                 .position = {x, y},
                                 .time = time});
}

bool PageInput::gamepads(const Js& pads, double time) {
    GamepadState all;
    for (const Js& pad : emscripten::vecFromJSArray<Js>(pads)) {
        add_pad(all, pad);
    }
    const std::vector<KeyEvent> events = gamepad_.update(all, time);
    for (const KeyEvent& event : events) {
        application_.post(event);
    }
    return !events.empty();
}

}  // namespace cube2048::web

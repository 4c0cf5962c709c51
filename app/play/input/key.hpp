#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cube2048 {

/// A key by its place on a US keyboard, or a gamepad control. Keyboard values are GLFW's, so a
/// printable key is its upper-case ASCII code.
enum class Key : std::uint16_t {
    Space = 32,
    Escape = 256,
    Enter,
    Tab,
    Backspace,
    Insert,
    Delete,
    Right,
    Left,
    Down,
    Up,
    PageUp,
    PageDown,
    Home,
    End,
    F1 = 290,
    Keypad0 = 320,
    KeypadEnter = 335,
    FirstModifier = 340,
    LastModifier = 347,

    // The buttons follow GLFW's order.
    PadA = 400,
    PadB,
    PadX,
    PadY,
    PadLeftBumper,
    PadRightBumper,
    PadBack,
    PadStart,
    PadGuide,
    PadLeftThumb,
    PadRightThumb,
    PadUp,
    PadRight,
    PadDown,
    PadLeft,
    PadLeftTrigger,
    PadRightTrigger,
    PadLookUp,
    PadLookRight,
    PadLookDown,
    PadLookLeft,
};

constexpr Key operator+(Key key, int steps) {
    return static_cast<Key>(static_cast<int>(key) + steps);
}
constexpr Key letter_key(char upper_case) { return static_cast<Key>(upper_case); }
constexpr bool is_printable(Key key) { return key > Key::Space && key < Key::Escape; }
constexpr bool is_modifier(Key key) {
    return key >= Key::FirstModifier && key <= Key::LastModifier;
}
constexpr bool is_gamepad(Key key) { return key >= Key::PadA; }

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;

    friend bool operator==(Modifiers, Modifiers) = default;
};

/// What an action is bound to. With Ctrl, `key` is the letter printed on the key and not its
/// place, because Ctrl+Z means Z on every layout.
struct Chord {
    Key key = Key::Space;
    Modifiers modifiers;

    friend bool operator==(Chord, Chord) = default;
};

/// As settings store it, and a key of the translation catalogues: "Left", "W", "F1", "Pad A".
std::string key_name(Key key);
/// "Ctrl+Shift+", or nothing.
std::string modifier_prefix(Modifiers modifiers);
std::string chord_name(Chord chord);
std::optional<Chord> parse_chord(std::string_view name);

}  // namespace cube2048

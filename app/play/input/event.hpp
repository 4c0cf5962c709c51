#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <variant>

#include "app/play/input/action.hpp"
#include "app/play/input/key.hpp"
#include "cube2048/board.hpp"
#include "cube2048/move.hpp"

namespace cube2048 {

enum class Press : std::uint8_t { Down, Repeat, Up };

struct KeyEvent {
    Key key = Key::Space;
    Press press = Press::Down;
    Modifiers modifiers;
    /// The Latin letter that the player's layout prints on this key, if any.
    std::optional<Key> letter;

    Chord chord() const { return {modifiers.control ? letter.value_or(key) : key, modifiers}; }
};

struct TextEvent {
    char32_t character = 0;
};

/// Positions are in framebuffer pixels, and times in seconds.
struct PointerEvent {
    glm::vec2 position;
    double time = 0;
};

enum class Button : std::uint8_t { Left, Right };

struct ButtonEvent {
    Button button = Button::Left;
    bool down = true;
    double time = 0;
};

/// One finger. Its `id` stays the same from `Down` until `Up` or `Cancel`.
struct TouchEvent {
    /// `Cancel` is the system taking the touch away, as for a call or a gesture of its own.
    enum class Phase : std::uint8_t { Down, Move, Up, Cancel };

    int id = 0;
    Phase phase = Phase::Down;
    glm::vec2 position;
    double time = 0;
};

struct WheelEvent {
    float steps = 0;
};

struct FocusLost {};

struct FileDropped {
    std::string path;
};

/// A control of the overlay, by the order in which they are drawn.
enum class ControlId : std::uint16_t {};

/// A screen reader working a control.
struct ControlEvent {
    enum class Verb : std::uint8_t { Focus, Press, Lower, Raise };

    ControlId control{};
    Verb verb = Verb::Press;
};

/// Everything a player can do, from any device, in the order that it happened.
/// A screen reader asks for actions and moves by name, and taps a body cell.
using InputEvent =
    std::variant<KeyEvent, TextEvent, PointerEvent, ButtonEvent, TouchEvent, WheelEvent, FocusLost,
                 FileDropped, ControlEvent, Action, Move, Cell>;

}  // namespace cube2048

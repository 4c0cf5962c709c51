#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "app/play/input/event.hpp"
#include "render/rect.hpp"

namespace cube2048::access {

enum class Role : std::uint8_t {
    Text,
    Heading,
    Button,
    Switch,
    /// Left and Right move it along a scale, or through a list.
    Slider,
    TextField,
    /// Text where the focus stops, so that keys and a gamepad can go through it.
    Note,
    Group,
    Dialog,
    Grid,
    Row,
    GridCell,
};

/// Where a slider stands, in steps. A switch is at 1 when it is on.
struct Notch {
    int at = 0;
    int last = 1;

    friend bool operator==(Notch, Notch) = default;
};

/// What pressing a node works.
using Target = std::variant<std::monostate, ControlId, Action, Move, Cell>;

/// One thing on the screen, as a screen reader tells it.
struct Node {
    Role role = Role::Text;
    std::string name;
    std::string value;
    /// Whatever else is written on it.
    std::string detail;
    /// Empty if it is not drawn as one piece.
    Rect rect{};
    Notch notch;
    Target target;
    bool enabled = true;
    /// The game's own focus can come to it.
    bool in_focus_order = false;
    bool focused = false;
    /// It is said when it appears or changes.
    bool live = false;
    std::vector<Node> children;

    bool is_control() const { return !std::holds_alternative<std::monostate>(target); }

    friend bool operator==(const Node&, const Node&) = default;
};

}  // namespace cube2048::access

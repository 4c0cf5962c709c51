#pragma once

#include <cstdint>

#include "app/ui/kit/pen.hpp"

namespace cube2048 {

enum class Icon : std::uint8_t {
    None,
    Home,
    Close,
    Undo,
    Redo,
    Bulb,
    Play,
    Pause,
    Menu,
    Previous,
    Next,
    First,
    Last,
    Tick,

    Lock,
    Eye,
    Restart,
    Map,
    Calendar,
    Grid,
    List,
    Chart,
    Sliders,
    Share,
    Copy,
    File,
    Magnifier,
    Keyboard,
    Speech,
    Note,
    Spanner,
    Power,
    More,
};

/// `radius` is half the icon's side.
void draw_icon(const Pen& pen, Icon icon, glm::vec2 centre, float radius, Colour colour);

}  // namespace cube2048

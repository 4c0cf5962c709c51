#pragma once

#include <glm/vec2.hpp>

#include "cube2048/board.hpp"
#include "render/rect.hpp"

namespace cube2048 {

/// The surface that the game is drawn on.
struct Viewport {
    /// In framebuffer pixels.
    glm::vec2 size{1280, 800};
    /// The system's own scaling: 2 on most HiDPI screens.
    float content_scale = 1;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

struct LayoutWishes {
    float ui_scale = 1;
    bool show_net = true;
    /// Room for a lesson or a timeline, where a row of buttons usually is.
    bool tall_footer = false;
};

/// Where everything goes, in framebuffer pixels.
struct Layout {
    glm::vec2 size;
    /// Pixels for each unit that the overlay is designed in.
    float scale = 1;
    Rect header;
    /// One line for hints and reasons, just above the footer.
    Rect message;
    Rect footer;
    /// Four faces by three, or empty when there is no net.
    Rect net;
    glm::vec2 board_centre;
    /// Pixels for half the side of the cube or flat board.
    float board_unit = 1;

    float net_face_side() const { return net.size().x / 4; }
};

Layout lay_out(Viewport viewport, Shape shape, LayoutWishes wishes);

}  // namespace cube2048

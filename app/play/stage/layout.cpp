#include "app/play/stage/layout.hpp"

#include <algorithm>
#include <cmath>

namespace cube2048 {
namespace {

/// The room that a board takes on screen, in its own units.
constexpr glm::vec2 cube_span{2.86F, 2.96F};
constexpr glm::vec2 flat_span{2.66F, 2.66F};
/// Any farther right, and the front face would leave the middle of the window.
constexpr float max_cube_shift = 0.8F;

float overlay_scale(Viewport viewport, float ui_scale) {
    const glm::vec2 size = viewport.size;
    const float natural = std::max(viewport.content_scale, std::min(size.x / 1440, size.y / 900));
    // The overlay needs this much room, so a small window caps the scale.
    const glm::vec2 least = size.x >= size.y ? glm::vec2(640, 480) : glm::vec2(480, 640);
    const float scale = std::min({natural * ui_scale, size.x / least.x, size.y / least.y});
    // In steps, so that resizing seldom rebuilds the fonts.
    return std::clamp(std::floor(scale * 20 + 0.01F) / 20, 0.4F, 6.F);
}

float fitting_unit(glm::vec2 room, glm::vec2 span) {
    return std::max(std::min(room.x / span.x, room.y / span.y), 1.F);
}

Rect net_around(glm::vec2 centre, float width) {
    return Rect::around(centre, {width, width * 0.75F});
}

void place_side_by_side(Layout& layout, Rect room, float gap) {
    const glm::vec2 size = room.size();
    layout.board_unit = fitting_unit({size.x * 0.64F - gap, size.y}, cube_span);
    const float half_width = layout.board_unit * cube_span.x / 2;
    const float shift = std::min(max_cube_shift * layout.board_unit, size.x / 2 - half_width);
    layout.board_centre.x += shift;

    const float net_right = layout.board_centre.x - half_width - gap;
    const float width = std::min(net_right - room.min.x, size.y * 0.95F);
    const float slack = std::min((net_right - room.min.x - width) / 2, layout.board_unit / 3);
    layout.net = net_around({net_right - slack - width / 2, room.centre().y}, width);
}

void place_stacked(Layout& layout, Rect room, float gap) {
    const glm::vec2 size = room.size();
    const float net_height = std::min(size.y * 0.33F, size.x * 0.62F);
    layout.board_unit = fitting_unit({size.x, size.y - net_height - gap}, cube_span);
    const float shift = std::min((net_height + gap) / 2, 0.95F * layout.board_unit);
    layout.board_centre.y -= shift;
    const float net_top = layout.board_centre.y + layout.board_unit * cube_span.y / 2 + gap;
    layout.net = net_around({room.centre().x, net_top + net_height / 2}, net_height / 0.75F);
}

}  // namespace

Layout lay_out(Viewport viewport, Shape shape, LayoutWishes wishes) {
    const glm::vec2 size = viewport.size;
    const float scale = overlay_scale(viewport, wishes.ui_scale);
    const float margin = (std::min(size.x, size.y) / scale < 600 ? 10.F : 20.F) * scale;
    const float footer_top = size.y - margin - (wishes.tall_footer ? 104.F : 40.F) * scale;

    Layout layout{.size = size, .scale = scale};
    layout.header = {{margin, margin}, {size.x - margin, margin + 56 * scale}};
    layout.footer = {{margin, footer_top}, size - margin};
    layout.message = {{margin, footer_top - 40 * scale}, {size.x - margin, footer_top - 8 * scale}};

    const Rect room{{margin, layout.header.max.y + 6 * scale},
                    {size.x - margin, layout.message.min.y}};
    layout.board_centre = room.centre();
    if (!shape.is_cube() || !wishes.show_net) {
        layout.board_unit = fitting_unit(room.size(), shape.is_cube() ? cube_span : flat_span);
    } else if (size.x >= size.y) {
        place_side_by_side(layout, room, margin);
    } else {
        place_stacked(layout, room, margin / 4);
    }
    // Perspective makes the cube reach farther below its centre than above.
    layout.board_centre.y -= shape.is_cube() ? 0.11F * layout.board_unit : 0;
    return layout;
}

}  // namespace cube2048

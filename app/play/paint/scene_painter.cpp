#include "app/play/paint/scene_painter.hpp"

#include "app/play/paint/painting.hpp"

namespace cube2048 {

Scene paint_scene(const Stage& stage, const Layout& layout, const Theme& theme) {
    Painting painting{stage, layout, theme, stage.tiles().pose()};
    painting.marks = find_marks(stage, painting.pose);
    if (stage.shape().is_cube()) {
        paint_cube(painting);
    } else {
        paint_flat_board(painting);
    }
    if (!layout.net.is_empty()) {
        paint_net(painting);
    }
    if (stage.attention.slide_buttons) {
        paint_slide_buttons(painting);
    }
    if (stage.attention.suggestion) {
        paint_suggestion(painting, *stage.attention.suggestion);
    }
    if (stage.celebration()) {
        paint_celebration(painting, *stage.celebration());
    }
    const Backdrop backdrop{theme.sky_top, theme.sky_bottom, theme.glow, layout.board_centre,
                            layout.board_unit * 2.1F};
    return {layout.size, backdrop, std::move(painting.tiers)};
}

}  // namespace cube2048

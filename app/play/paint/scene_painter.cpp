#include "app/play/paint/scene_painter.hpp"

#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"

namespace cube2048 {

Scene paint_scene(const Stage& stage, const Layout& layout, const Theme& theme) {
    Painting painting{stage, layout, theme, stage.pose()};
    for (const Face face : all_faces) {
        painting.faces[static_cast<int>(face)] = face_colours(theme, face);
    }
    painting.marks = find_marks(stage, painting.pose);
    painting.pieces = pieces_of(stage.rules(), painting.pose.before.board);
    for (TileSprite& sprite : painting.pose.sprites) {
        sprite.scale *= painting.look(sprite.rank) == TileLook::Clutter ? 0.8F : 1;
    }
    if (const Moments& moments = stage.moments(); moments.closeness() > 0) {
        // The goal has left its cell, and what never counted is swept away.
        std::erase_if(painting.pose.sprites,
                      [&, tile = moments.triumph->subject](const TileSprite& sprite) {
                          return (sprite.from == tile.cell && sprite.rank == tile.rank) ||
                                 (painting.look(sprite.rank) == TileLook::Clutter &&
                                  glaze_of(painting, sprite.from) > 0.5F);
                      });
    }
    if (stage.shape().is_cube()) {
        paint_cube(painting);
    } else {
        paint_flat_board(painting);
    }
    if (!layout.net.is_empty()) {
        paint_net(painting);
    }
    if (has_slide_buttons(stage, layout)) {
        paint_slide_buttons(painting);
    }
    if (stage.attention.chosen && !painting.pose.layer) {
        paint_chosen_tile(painting);
    }
    if (stage.attention.suggestion) {
        paint_suggestion(painting, *stage.attention.suggestion);
    }
    if (!layout.net.is_empty()) {
        paint_merge_badges(painting);
    }
    paint_moments(painting);
    paint_triumph(painting);
    if (stage.shattering()) {
        paint_shatter(painting, *stage.shattering());
    }
    const Backdrop backdrop{
        theme.scenery, stage.framing(layout).centre, stage.framing(layout).unit,
        (layout.message.max.y < layout.board_centre.y && !layout.message.is_empty() ? layout.message
                                                                                    : layout.header)
            .max.y};
    return {layout.size, backdrop, std::move(painting.shadows), std::move(painting.tiers)};
}

}  // namespace cube2048

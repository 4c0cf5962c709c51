#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {

void paint_flat_board(Painting& painting) {
    const Shape shape = painting.stage.shape();
    const Theme& theme = painting.theme;
    const Patch face = face_patch(painting.stage.camera(painting.layout), Face::Front);
    const float half_cell = 1 / static_cast<float>(shape.size);
    const Surface surface{.light = {-0.4F, -0.7F}, .base = {0, 0.11F}};

    painting.shadows.push_back(
        {.patch = face.moved({0, 0.07F}), .fill = theme.shadow, .radius = 0.2F, .softness = 0.36F});
    painting.shadows.push_back({.patch = face.moved({0, 0.045F}),
                                .fill = mix(theme.core, theme.piece, 0.3F),
                                .extent = glm::vec2(1 + 0.1F * half_cell),
                                .radius = 0.42F * half_cell});
    // So much bare porcelain would glare at night.
    const Colour slab = theme.scenery.is_night ? theme.net_frame : theme.piece;
    const Colour socket = theme.scenery.is_night ? mix(theme.net_socket, theme.net_frame, 0.4F)
                                                 : mix(theme.socket, theme.shade, 0.14F);
    painting.lay({.patch = face,
                  .fill = slab,
                  .extent = glm::vec2(1 + 0.1F * half_cell),
                  .radius = 0.42F * half_cell,
                  .bevel = 0.025F,
                  .light = surface.light * 0.8F});
    for (int i = 0; i < shape.cell_count(); ++i) {
        painting.lay({.patch = face.moved(cell_offset(shape, Cell(i))).scaled(half_cell * 0.86F),
                      .fill = mix(socket, theme.highlight, painting.marks.lit[i] ? 0.45F : 0),
                      .radius = 0.3F,
                      .bevel = 0.18F,
                      .light = surface.light * -0.8F});
    }
    for (const TileSprite& sprite : painting.pose.sprites) {
        const glm::vec2 offset =
            glm::mix(cell_offset(shape, sprite.from), cell_offset(shape, sprite.to), sprite.travel);
        const Patch cell = face.moved(offset).scaled(half_cell * 1.06F).moved({0, -0.06F});
        paint_tile(painting, cell, sprite, surface, false);
    }
}

}  // namespace cube2048

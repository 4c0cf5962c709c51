#include "app/play/paint/painting.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

void paint_net_face(Painting& painting, const Patch& patch, Face face, const CellSet& covered) {
    const Shape shape = painting.stage.shape();
    const Theme& theme = painting.theme;
    if (face == painting.stage.hold().to_body(Face::Front)) {
        painting.raise({patch, theme.accent, {1.145F, 1.145F}, 0.21F});
    }
    painting.raise({patch, mix(theme.piece, theme.socket, 0.25F), {1.07F, 1.07F}, 0.14F});
    for (int i = 0; i < shape.face_cells(); ++i) {
        const Cell cell = shape.cell({face, i / shape.size, i % shape.size});
        const Patch cell_patch =
            patch.moved(cell_offset(shape, cell)).scaled(1 / static_cast<float>(shape.size));
        const bool lit = painting.marks.layer[cell.index];
        if (lit) {
            painting.raise({cell_patch.scaled(1.06F), theme.highlight});
        }
        if (!covered[cell.index]) {
            painting.raise(
                {cell_patch.scaled(0.86F), mix(theme.socket, theme.highlight, lit ? 0.45F : 0)});
        }
    }
}

/// A badge with a plus on the face's top right corner.
void paint_merge_badge(Painting& painting, const Patch& face) {
    const float unit = glm::length(face.right);
    const glm::vec2 centre = face.pixel() + glm::vec2(1.03F, -1.03F) * unit;
    const float radius = std::max(unit * 0.16F, 5 * painting.layout.scale);
    const Patch patch = Patch::on_screen(centre, radius);
    const Colour paper = painting.theme.panel;
    painting.raise({.patch = patch.scaled(1.22F), .fill = paper, .radius = 1});
    painting.raise({.patch = patch, .fill = painting.theme.good, .radius = 1});
    painting.raise({patch, paper, {0.6F, 0.16F}, 0.16F});
    painting.raise({patch, paper, {0.16F, 0.6F}, 0.16F});
}

}  // namespace

void paint_net(Painting& painting) {
    const Shape shape = painting.stage.shape();
    CellSet covered;
    for (const TileSprite& sprite : painting.pose.sprites) {
        covered[sprite.from.index] = sprite.from == sprite.to && sprite.scale >= 1;
    }
    std::array<Patch, all_faces.size()> patches;
    for (const Face face : all_faces) {
        const Patch patch = net_face_patch(painting.stage, painting.layout, face);
        patches[static_cast<int>(face)] = patch;
        paint_net_face(painting, patch, face, covered);
    }
    const auto face_of = [&](Cell cell) {
        return patches[static_cast<int>(shape.place(cell).face)];
    };
    const auto pixel_of = [&](Cell cell) {
        return face_of(cell).moved(cell_offset(shape, cell)).pixel();
    };
    for (const TileSprite& sprite : painting.pose.sprites) {
        const glm::vec2 pixel = glm::mix(pixel_of(sprite.from), pixel_of(sprite.to), sprite.travel);
        const float half_cell =
            glm::length(face_of(sprite.from).right) / static_cast<float>(shape.size);
        const float shrink =
            painting.marks.layer[sprite.from.index] && !painting.marks.opened[sprite.from.index]
                ? 0.9F
                : 1;
        paint_tile(painting, Patch::on_screen(pixel, half_cell * shrink), sprite, {}, true);
    }
    for (std::size_t face = 0; face < patches.size(); ++face) {
        if (painting.marks.merge_waiting[face]) {
            paint_merge_badge(painting, patches[face]);
        }
    }
}

}  // namespace cube2048

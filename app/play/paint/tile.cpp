#include <glm/geometric.hpp>

#include "app/play/paint/painting.hpp"

namespace cube2048 {
namespace {

/// Below this half side in pixels, four digits are too small to read.
constexpr float brief_label_pixels = 19;
constexpr float tile_radius = 0.27F;

std::optional<Colour> halo_of(const Painting& painting, Cell cell) {
    if (painting.marks.opened[cell.index]) {
        return painting.theme.good;
    }
    return painting.marks.equals[cell.index] ? std::optional(painting.theme.highlight)
                                             : std::nullopt;
}

}  // namespace

void paint_tile(Painting& painting, const Patch& cell, const TileSprite& sprite,
                const Surface& surface, bool in_net) {
    const float share = in_net ? 0.9F : tile_share;
    const Patch patch = cell.scaled(share * sprite.scale);
    const TileColours colours = painting.theme.tile(sprite.rank);
    Plate tile{.patch = patch,
               .fill = colours.fill,
               .radius = tile_radius,
               .bevel = in_net ? 0.F : 0.15F,
               .light = surface.light,
               .base = surface.base,
               .label = {sprite.rank, in_net && glm::length(patch.right) < brief_label_pixels},
               .label_angle = surface.upright,
               .ink = colours.ink};
    if (const auto halo = halo_of(painting, sprite.from)) {
        // A dark line parts the halo from a tile of its own colour.
        const float grown = 1.02F / share;
        painting.raise({patch, *halo, {grown, grown}, tile_radius + grown - 1});
        painting.raise({patch.scaled(in_net ? 0.88F : 1.04F), painting.theme.core});
        tile.patch = patch.scaled(in_net ? 0.8F : 0.98F);
        tile.base = {};
    } else if (painting.marks.layer.any() && !painting.marks.layer[sprite.from.index]) {
        tile.fill = mix(tile.fill, painting.theme.socket, 0.3F);
    }
    painting.raise(tile);
    if (painting.marks.newest[sprite.from.index]) {
        const Patch corner =
            patch.turned(surface.upright).moved(glm::vec2(1, -1) * (in_net ? 0.68F : 0.66F));
        painting.raise(
            {.patch = corner.scaled(in_net ? 0.19F : 0.1F), .fill = colours.ink, .radius = 1});
    }
}

Plate stroke(glm::vec2 from, glm::vec2 to, float width, Colour colour) {
    const glm::vec2 run = to - from;
    return {
        .patch = Patch::on_screen((from + to) / 2.F, width / 2).turned(std::atan2(run.y, run.x)),
        .fill = colour,
        .extent = {glm::length(run) / width + 1, 1},
        .radius = 1};
}

}  // namespace cube2048

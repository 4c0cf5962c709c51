#include <glm/geometric.hpp>

#include "app/play/paint/goal_look.hpp"
#include "app/play/paint/painting.hpp"
#include "app/play/stage/easing.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

/// The disc behind the board puts out rays. Perspective tapers each plate.
void paint_sunburst(Painting& painting, glm::vec2 centre, float reach, float turn) {
    constexpr int rays = 24;
    const Theme& theme = painting.theme;
    for (int ray = 0; ray < rays; ++ray) {
        const glm::vec2 out = bearing(4 * quarter_turn * static_cast<float>(ray) / rays + turn);
        const float length = reach * (ray % 2 == 0 ? 1 : 0.9F);
        const glm::vec3 root(centre + out * reach * 0.78F, 1);
        const glm::vec3 tip(3.F * (centre + out * length), 3);
        // None is cut off, and the figures at the top stay clear.
        if (const glm::vec2 end = glm::vec2(tip) / tip.z; end.y > painting.layout.header.max.y &&
                                                          painting.layout.safe.contains(end) &&
                                                          !painting.layout.card.contains(end)) {
            painting.shadows.push_back(
                {.patch = {(root + tip) / 2.F,
                           (tip - root) / 2.F,
                           {glm::vec2(-out.y, out.x) * reach, 0}},
                 .fill = theme.scenery.is_night ? theme.goal.ink : theme.panel,
                 .extent = {1, 0.018F},
                 .radius = 0.018F});
        }
    }
}

/// The two halves, `gap` from their places.
void raise_halves(Painting& painting, const Patch& tile, float gap) {
    for (const auto& [half, side] :
         {std::pair{Cutout::LeftOfCrack, -1.F}, {Cutout::RightOfCrack, 1.F}}) {
        const Patch patch = tile.moved({side * gap, 0}).turned(side * gap * 0.45F);
        painting.raise(cutout_plate(patch.moved({0, 0.08F}), half, dark_gold(painting.theme)));
        painting.raise(cutout_plate(patch, half, painting.theme.goal.ink));
        painting.raise(cutout_plate(patch, half, painting.theme.goal.fill, -0.085F));
    }
}

void raise_whole(Painting& painting, const Patch& cell, Rank rank, float since) {
    const Theme& theme = painting.theme;
    const Surface surface{.light = {-0.4F, -0.7F}, .base = {0, 0.08F}};
    const Plate tile =
        tile_plate(cell.scaled(1 + 0.16F * bump(ease_out(phase(since, 0, 0.5F)))), surface, false);
    painting.raise({.patch = tile.patch.moved({0.05F, 0.2F}),
                    .fill = theme.shadow,
                    .radius = 0.5F,
                    .softness = 0.45F});
    raise_tile(painting, tile, rank, TileLook::Goal);
    if (const float heat = 1 - phase(since, 0.1F, 0.6F); heat > 0) {
        add_seam(painting.relief(), tile.patch, mix(theme.goal.ink, rgb(0xffffff), heat),
                 0.2F * heat);
    }
    const float twinkle = overshoot(phase(since, 0.3F, 1), 3);
    for (const glm::vec3& star :
         {glm::vec3(-1.02F, -0.98F, 0.3F), {1.08F, 0.72F, 0.2F}, {1.2F, -1.1F, 0.13F}}) {
        const Patch patch = tile.patch.moved(star).scaled(star.z * twinkle + 0.001F);
        painting.raise(cutout_plate(patch, Cutout::Sparkle, dark_gold(theme), 0.1F));
        painting.raise(cutout_plate(patch, Cutout::Sparkle, theme.fittings.glint, 0.03F));
    }
}

}  // namespace

float glaze_of(const Painting& painting, Cell cell) {
    const std::optional<Effect<Tile>>& triumph = painting.stage.moments().triumph;
    if (!triumph) {
        return 0;
    }
    const Shape shape = painting.stage.shape();
    const float away =
        glm::distance(cell_centre(shape, cell), cell_centre(shape, triumph->subject.cell));
    const float starts = triumph_times::whole + 0.08F * away;
    return overshoot(phase(triumph->time, starts, starts + 0.16F), 2.5F) *
           (1 - phase(triumph->time, triumph_times::peak, triumph_times::peak + 0.15F));
}

void paint_triumph(Painting& painting) {
    const Moments& moments = painting.stage.moments();
    const float close = moments.closeness();
    if (close <= 0) {
        return;
    }
    const auto [tile, time] = *moments.triumph;
    const Camera camera = painting.stage.resting_camera(painting.layout);
    const glm::vec2 centre = camera.project({});
    const float unit = camera.unit();
    const float since = phase(time, triumph_times::whole, triumph_times::peak);
    if (since > 0) {
        paint_sunburst(painting, centre, 2.05F * unit * ease_out(since) * close,
                       0.5F * ease_out(since));
    }
    const Colour gold = painting.theme.goal.ink;
    paint_burst(painting, {centre, tile.rank, gold, 80, unit * 2.6F, unit * 0.055F}, since);

    // A quick player may have moved it already.
    if (painting.pose.before.board[tile.cell] != tile.rank) {
        return;
    }
    const Patch cell = board_cell(painting, tile.cell);
    const Patch risen =
        Patch::on_screen(centre + glm::vec2(0, 0.2F * unit), 0.82F * unit).turned(-0.09F);
    const float flat = 1 / cell.centre.z;
    const Patch rising{glm::mix(cell.centre * flat, risen.centre, close),
                       glm::mix(cell.right * flat, risen.right, close),
                       glm::mix(cell.down * flat, risen.down, close)};
    if (time < triumph_times::whole) {
        raise_halves(painting, rising.scaled(tile_share),
                     0.4F * bump(std::pow(time / triumph_times::whole, 1.6F)));
    } else {
        raise_whole(painting, rising, tile.rank, since);
    }
}

}  // namespace cube2048

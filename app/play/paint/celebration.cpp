#include <algorithm>

#include "app/play/paint/fitting_look.hpp"
#include "app/play/paint/goal_look.hpp"
#include "app/play/paint/painting.hpp"
#include "app/play/stage/easing.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

/// The goal's gold, drawn towards the medal's so that it shows against a light sky too.
Colour ray_colour(const Theme& theme) { return mix(theme.goal.ink, theme.gold, 0.45F); }

/// A burst from the new top tile, larger for a larger one.
void paint_celebration(Painting& painting, const Effect<Tile>& celebration) {
    const Tile tile = celebration.subject;
    const float unit = painting.stage.camera(painting.layout).unit();
    const int grandeur = std::min<int>(tile.rank, 12);
    paint_burst(painting,
                {.origin = board_cell(painting, tile.cell).pixel(),
                 .rank = tile.rank,
                 .colour = painting.fill_of(tile.rank),
                 .count = 4 * grandeur,
                 .reach = unit * (0.3F + 0.09F * static_cast<float>(grandeur)),
                 .grain = unit * 0.038F},
                celebration.time);
}

/// Rays flash from each merged tile in turn, in step with the notes, and more for more merges.
void paint_combo(Painting& painting, const Effect<std::vector<Tile>>& combo) {
    const bool triple = combo.subject.size() > 2;
    const int rays = triple ? 12 : 8;
    for (std::size_t i = 0; i < combo.subject.size(); ++i) {
        const float start = 0.17F * static_cast<float>(i % 3);
        const float time = phase(combo.time, start, start + 0.66F);
        const Tile tile = combo.subject[i];
        const Patch cell = board_cell(painting, tile.cell);
        const float width =
            glm::distance(cell.pixel(), cell.moved({0, 0.13F}).pixel()) * (1 - time);
        const float reach = triple ? 1.1F : 0.6F;
        for (int ray = 0; time > 0 && time < 1 && ray < rays; ++ray) {
            const glm::vec2 out = bearing(4 * quarter_turn * (static_cast<float>(ray) + 0.5F) /
                                          static_cast<float>(rays));
            painting.raise(
                stroke(cell.moved(out * (1.05F + reach * time)).pixel(),
                       cell.moved(out * (1.15F + reach * ease_out(time))).pixel(), width,
                       triple ? ray_colour(painting.theme) : painting.fill_of(tile.rank)));
        }
    }
}

/// Molten gold runs down the join of two shards, and cools away.
void paint_mend(Painting& painting, Cell cell, float time) {
    const Colour gold = painting.theme.goal.ink;
    const float heat = 1 - ease_both(phase(time, 0.45F, 1));
    const float run = ease_out(phase(time, 0, 0.4F));
    for (const Patch& view : cell_views(painting.stage, painting.layout, cell)) {
        const Patch tile = view.moved({0, 0.12F}).scaled(0.72F);
        add_seam(painting.relief(), tile, dark_gold(painting.theme), 0.26F * heat, run);
        add_seam(painting.relief(), tile, mix(gold, rgb(0xffffff), 0.4F), 0.17F * heat, run);
        for (const glm::vec2& place : {glm::vec2(0.5F, -0.95F), {-0.6F, -0.7F}, {0.3F, 1}}) {
            painting.raise(
                cutout_plate(tile.moved(place * (1 + 0.3F * time)).scaled(0.42F * bump(time)),
                             Cutout::Sparkle, ray_colour(painting.theme)));
        }
    }
}

}  // namespace

void paint_burst(Painting& painting, const Burst& burst, float time) {
    for (int i = 0; time > 0 && time < 1 && i < burst.count; ++i) {
        const auto chance = [&](int salt) {
            return static_cast<float>(draw(burst.rank, 3 * i + salt) % 1000) / 1000;
        };
        constexpr float golden_angle = 2.39996F;
        const float flown = 0.16F + 0.84F * (0.4F + 0.6F * chance(0)) * ease_out(time);
        const glm::vec2 offset = bearing(static_cast<float>(i) * golden_angle) * flown +
                                 glm::vec2(0, 0.25F * time * time);
        const float size = burst.grain * (0.5F + 0.5F * chance(1)) * (1 - time * time * time);
        painting.raise(
            {.patch = Patch::on_screen(burst.origin + offset * burst.reach, size)
                          .turned(time * 9 * (chance(2) - 0.5F)),
             .fill = i % 2 == 0 ? burst.colour : painting.theme.tile(1 + i % burst.rank).fill,
             .radius = 0.4F});
    }
}

Patch board_cell(const Painting& painting, Cell cell) {
    const Layout& layout = painting.layout;
    const std::vector<Patch> views = cell_views(painting.stage, layout, cell);
    return views.empty() ? Patch::on_screen(layout.board_centre, layout.board_unit / 4)
                         : views.front();
}

void paint_veil(Painting& painting, float opacity) {
    if (opacity <= 0) {
        return;
    }
    const glm::vec2 half = painting.layout.size / 2.F;
    const Plate veil{.patch = Patch::on_screen(half, 1),
                     .fill = painting.theme.scenery.horizon.faded(opacity),
                     .extent = half + 4.F,
                     .radius = 2};
    // A plate this large is best laid as ground, if a twisting cube has left a tier for it.
    if (painting.add_tier()) {
        painting.lay(veil);
    } else {
        painting.raise(veil);
    }
}

void paint_moments(Painting& painting) {
    const Moments& moments = painting.stage.moments();
    if (moments.merged && moments.merged->time > 0) {
        for (const Tile tile : moments.merged->subject) {
            if (painting.look(tile.rank) == TileLook::Piece) {
                paint_mend(painting, tile.cell, moments.merged->time);
            }
        }
        if (moments.merged->subject.size() > 1) {
            paint_combo(painting, *moments.merged);
        }
    }
    if (moments.released && moments.released->time > 0) {
        for (const Release release : moments.released->subject) {
            for (const Patch& view : cell_views(painting.stage, painting.layout, release.cell)) {
                add_breaking(painting.relief(), painting.theme.fittings, release.fitting,
                             view.scaled(tile_share), moments.released->time);
            }
        }
    }
    // A shard that is mended has its seam instead.
    if (moments.celebration &&
        painting.look(moments.celebration->subject.rank) != TileLook::Piece) {
        paint_celebration(painting, *moments.celebration);
    }
}

}  // namespace cube2048

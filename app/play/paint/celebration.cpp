#include <algorithm>

#include "app/play/paint/painting.hpp"
#include "app/play/stage/easing.hpp"
#include "app/play/stage/picking.hpp"
#include "app/play/stage/space.hpp"

namespace cube2048 {
namespace {

/// Small tiles thrown from a point. Lengths are in pixels.
struct Burst {
    glm::vec2 origin;
    Rank rank = no_tile;
    Colour colour;
    int count = 0;
    float reach = 0;
    float grain = 0;
};

/// The goal's gold, drawn towards the medal's so that it shows against a light sky too.
Colour ray_colour(const Theme& theme) { return mix(theme.goal.ink, theme.gold, 0.45F); }

glm::vec2 bearing(float angle) { return {std::cos(angle), std::sin(angle)}; }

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

/// On the cube, or in the net if its face is out of sight, or else in the middle of the cube.
Patch board_cell(const Painting& painting, Cell cell) {
    const Layout& layout = painting.layout;
    const std::vector<Patch> views = cell_views(painting.stage, layout, cell);
    return views.empty() ? Patch::on_screen(layout.board_centre, layout.board_unit / 4)
                         : views.front();
}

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

/// Everything else fades back, and the goal tile rises in a wheel of light.
void paint_triumph(Painting& painting, const Effect<Tile>& triumph, float close) {
    const Tile tile = triumph.subject;

    const Patch cell = board_cell(painting, tile.cell);
    const glm::vec2 centre = glm::mix(cell.pixel(), painting.layout.safe.centre(), close);
    const glm::vec2 room = painting.layout.safe.size();
    const float span = std::min(room.x, room.y);
    const Colour gold = ray_colour(painting.theme);

    paint_veil(painting, 0.66F * close);
    constexpr int rays = 14;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 4 * quarter_turn * static_cast<float>(ray) / rays + triumph.time * 0.7F;
        const float length = span * close * (ray % 2 == 0 ? 0.43F : 0.35F);
        painting.raise(stroke(centre + bearing(angle) * length * 0.62F,
                              centre + bearing(angle) * length,
                              span * (ray % 2 == 0 ? 0.02F : 0.013F), gold.faded(close)));
    }
    const Burst burst{centre, tile.rank, gold, 70, span * 0.85F, span * 0.016F};
    paint_burst(painting, burst, phase(triumph.time, 0.04F, 0.75F));
    paint_burst(
        painting,
        {centre, static_cast<Rank>(tile.rank + 1), gold, 44, burst.reach * 0.7F, burst.grain},
        phase(triumph.time, 0.3F, 1));

    // A quick player may have moved it already.
    if (painting.pose.before.board[tile.cell] == tile.rank) {
        const Patch risen = Patch::on_screen(painting.layout.safe.centre(), span * 0.22F);
        const float flat = 1 / cell.centre.z;
        const Patch rising{glm::mix(cell.centre * flat, risen.centre, close),
                           glm::mix(cell.right * flat, risen.right, close),
                           glm::mix(cell.down * flat, risen.down, close)};
        const Surface surface{.light = {-0.4F, -0.7F}, .base = {0, 0.08F}};
        raise_tile(painting, tile_plate(rising, surface, false), tile.rank,
                   painting.look(tile.rank));
    }
}

}  // namespace

void paint_veil(Painting& painting, float opacity) {
    if (opacity <= 0) {
        return;
    }
    const glm::vec2 half = painting.layout.size / 2.F;
    const Plate veil{.patch = Patch::on_screen(half, 1),
                     .fill = painting.theme.sky_bottom.faded(opacity),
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
    if (moments.combo) {
        paint_combo(painting, *moments.combo);
    }
    if (moments.celebration) {
        paint_celebration(painting, *moments.celebration);
    }
    if (const float close = moments.closeness(); close > 0) {
        paint_triumph(painting, *moments.triumph, close);
    }
}

}  // namespace cube2048

#include <glm/geometric.hpp>

#include "app/play/paint/fitting_look.hpp"
#include "app/play/paint/goal_look.hpp"
#include "app/play/paint/painting.hpp"

namespace cube2048 {
namespace {

constexpr float tile_radius = 0.27F;
constexpr float net_tile_share = 0.92F;
/// The net's tiles are small and have no bevel, so their numbers take more of them.
constexpr float net_label_size = 1.1F;

std::optional<Colour> halo_of(const Painting& painting, Cell cell) {
    if (painting.marks.holding[cell.index]) {
        return painting.theme.danger;
    }
    if (painting.marks.targets[cell.index]) {
        return painting.theme.text;
    }
    if (painting.marks.ringed[cell.index]) {
        return painting.theme.good;
    }
    return painting.marks.equals[cell.index] ? std::optional(painting.theme.highlight)
                                             : std::nullopt;
}

/// Whether a number would be too small to read in full. The goal is never shortened.
bool needs_brief_label(const Painting& painting, const Patch& cell, Rank rank, TileLook look) {
    const float least_half_side = rank < 14 ? 11 : 17;
    return look != TileLook::Goal &&
           glm::length(cell.right) < least_half_side * painting.layout.scale;
}

/// Of the newest tile's dot. In the net, a badge may lie over any corner.
glm::vec2 dot_place(TileLook look) {
    if (look == TileLook::Socket) {
        return {-0.72F, -0.72F};
    }
    // Above its number, the dot would pass for an accent.
    return look == TileLook::Peg ? glm::vec2(-0.55F, -0.5F) : glm::vec2(-0.64F, -0.64F);
}

void raise_fitted(Painting& painting, Plate tile, const TileSprite& sprite, TileLook look) {
    const FittingLook fitting = fitting_look(painting.theme.fittings, sprite.fitting, tile);
    std::vector<Plate>& relief = painting.relief();
    relief.insert(relief.end(), fitting.under.begin(), fitting.under.end());
    if (sprite.rank != no_tile) {
        tile.patch = tile.patch.scaled(fixed_tile_share);
        tile.base = {};
        tile.bevel = 0;
        // The number keeps most of its size, to be read as easily as its partner's.
        tile.label_size = 1.16F;
        // A shard is too ragged for the little room that a fitting leaves.
        raise_tile(painting, tile, sprite.rank, look == TileLook::Piece ? TileLook::Plain : look);
    }
    relief.insert(relief.end(), fitting.over.begin(), fitting.over.end());
}

/// Raises a 2's square and its ring, and gives the middle, which bears the number.
Plate raise_socket(Painting& painting, const Plate& tile) {
    constexpr float ring = 0.78F;
    constexpr float middle = 0.63F;
    Plate square = tile;
    square.label = {};
    painting.raise(square);
    painting.raise({tile.patch, painting.fill_of(1), glm::vec2(ring), ring});
    Plate numbered = tile;
    numbered.extent = glm::vec2(middle);
    numbered.radius = middle;
    numbered.bevel = 0;
    numbered.base = {};
    return numbered;
}

}  // namespace

Plate tile_plate(const Patch& cell, const Surface& surface, bool in_net) {
    return {.patch = cell.scaled(in_net ? net_tile_share : tile_share),
            .radius = tile_radius,
            .bevel = in_net ? 0.F : 0.15F,
            .light = surface.light,
            .base = surface.base,
            .label_angle = surface.upright,
            .label_size = in_net ? net_label_size : 1};
}

void raise_tile(Painting& painting, Plate tile, Rank rank, TileLook look) {
    const Rules& rules = painting.stage.rules();
    const TileColours colours = colours_of(painting.theme, rules.tiles, rank, look);
    tile.fill = colours.fill;
    tile.ink = colours.ink;
    tile.label = label_of(rules.tiles, rank, tile.label.brief);
    switch (look) {
        case TileLook::Goal: return add_goal(painting.relief(), painting.theme, tile);
        case TileLook::Piece:
            return add_shard(painting.relief(), painting.theme, tile, shard_of(rules.goal, rank));
        case TileLook::Socket: return painting.raise(raise_socket(painting, tile));
        case TileLook::Peg: tile.radius = 1; break;
        case TileLook::Plain:
        case TileLook::Clutter: break;
    }
    painting.raise(tile);
}

void paint_tile(Painting& painting, const Patch& cell, const TileSprite& sprite,
                const Surface& surface, bool in_net) {
    const Theme& theme = painting.theme;
    const TileLook look = painting.look(sprite.rank);
    // A shard has less of its square, so it gets a larger one.
    const bool is_shard = look == TileLook::Piece && sprite.fitting == Fitting::None;
    Plate tile = tile_plate(cell.scaled(sprite.scale * (is_shard ? 1.02F : 1)), surface, in_net);
    tile.label.brief = in_net && needs_brief_label(painting, cell, sprite.rank, look);
    if (sprite.is_forecast) {
        tile.base = {};
        raise_tile(painting, tile, sprite.rank, look);
        return;
    }
    const auto halo = halo_of(painting, sprite.from);
    if (halo) {
        // A line parts the halo from a tile of its own colour.
        const float grown = (painting.marks.holding[sprite.from.index] ? 1.12F : 1.02F) /
                            (in_net ? net_tile_share : tile_share);
        const bool is_round = look == TileLook::Peg;
        tile.patch = tile.patch.scaled(is_shard ? 1 / 1.02F : 1);
        painting.raise(
            {tile.patch, *halo, {grown, grown}, is_round ? grown : tile_radius + grown - 1});
        painting.raise({.patch = tile.patch.scaled(in_net ? 0.92F : 1.04F),
                        .fill = theme.panel,
                        .radius = is_round ? 1 : Plate().radius});
        tile.patch = tile.patch.scaled(in_net ? 0.86F : 0.98F);
        tile.base = {};
    }
    if (sprite.fitting != Fitting::None) {
        raise_fitted(painting, tile, sprite, look);
        return;
    }
    std::vector<Plate>& relief = painting.relief();
    const std::size_t first_plate = relief.size();
    raise_tile(painting, tile, sprite.rank, look);
    // Tiles outside a chosen layer fade, but for the goal and those that are dull already.
    const bool may_fade = !halo && look != TileLook::Goal && look != TileLook::Clutter;
    if (may_fade && painting.marks.layer.any() && !painting.marks.layer[sprite.from.index]) {
        for (Plate& plate : std::span(relief).subspan(first_plate)) {
            Colour& colour = plate.label.cutout == Cutout::None ? plate.fill : plate.ink;
            colour = mix(colour, theme.socket.faded(colour.a), 0.22F);
        }
    }
    if (painting.marks.newest[sprite.from.index]) {
        const Patch dot = tile.patch.turned(surface.upright).moved(dot_place(look));
        painting.raise(
            {.patch = dot.scaled(in_net ? 0.15F : 0.1F),
             .fill = colours_of(theme, painting.stage.rules().tiles, sprite.rank, look).ink,
             .radius = 1});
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

#pragma once

#include <span>
#include <vector>

#include "app/play/paint/tile_look.hpp"
#include "app/play/stage/marks.hpp"
#include "app/play/stage/stage.hpp"
#include "render/scene.hpp"
#include "render/theme.hpp"

namespace cube2048 {

/// One frame being painted: what it shows, and the plates so far.
struct Painting {
    /// A twisting cube needs this many, and each costs two draw calls.
    static constexpr std::size_t max_tiers = 3;

    const Stage& stage;
    const Layout& layout;
    const Theme& theme;
    BoardPose pose;
    Marks marks;
    Pieces pieces;
    std::vector<Plate> shadows;
    std::vector<Tier> tiers{1};

    TileLook look(Rank rank) const { return look_of(stage.rules(), pieces, rank); }
    Colour fill_of(Rank rank) const { return plain_colours(theme, stage.rules().tiles, rank).fill; }

    /// So that ground can be laid over all that is painted so far. False if none is left.
    bool add_tier() {
        const bool spare = tiers.size() < max_tiers;
        tiers.resize(tiers.size() + (spare ? 1 : 0));
        return spare;
    }
    void lay(const Plate& plate) { tiers.back().ground.push_back(plate); }
    void raise(const Plate& plate) { tiers.back().relief.push_back(plate); }
};

/// How much of its cell a tile on the board covers.
inline constexpr float tile_share = 0.82F;

/// How the light and the eye meet a surface, along its own two axes.
struct Surface {
    glm::vec2 light;
    /// Where the foot of a tile shows beside its top.
    glm::vec2 base;
    float upright = 0;
};

/// A tile's form, with no colour or number yet. `cell` spans -1 to 1 over the cell that it fills.
Plate tile_plate(const Patch& cell, const Surface& surface, bool in_net);
/// Gives a form the colours, number and rim of a tile.
void raise_tile(Painting& painting, Plate tile, Rank rank, TileLook look);
/// A tile with its marks.
void paint_tile(Painting& painting, const Patch& cell, const TileSprite& sprite,
                const Surface& surface, bool in_net);

/// A line with round ends, `width` pixels wide.
Plate stroke(glm::vec2 from, glm::vec2 to, float width, Colour colour);

void paint_cube(Painting& painting);
void paint_flat_board(Painting& painting);
void paint_net(Painting& painting);
void paint_slide_buttons(Painting& painting);
void paint_suggestion(Painting& painting, const Suggestion& suggestion);
/// Marks the chosen tile, and each place that one twist would carry it to.
void paint_chosen_tile(Painting& painting);
void paint_merge_badges(Painting& painting);
void paint_moments(Painting& painting);
void paint_shatter(Painting& painting, const Effect<Shatter>& shatter);
/// Fades all that is painted so far towards the sky.
void paint_veil(Painting& painting, float opacity);

}  // namespace cube2048

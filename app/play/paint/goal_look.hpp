#pragma once

#include <vector>

#include "render/scene.hpp"
#include "render/theme.hpp"

namespace cube2048 {

// The goal tile, whole and in shards. Each takes the plate of a plain tile, with its colours and
// number, and adds plates from back to front.

void add_shard(std::vector<Plate>& plates, const Theme& theme, Plate tile, Cutout shard);
void add_goal(std::vector<Plate>& plates, const Theme& theme, Plate tile);

/// Gold along the tile's crack, as far as `share` of the way down. `tile` is upright.
void add_seam(std::vector<Plate>& plates, const Patch& tile, Colour gold, float width,
              float share = 1);

/// The shadow side of the gold, which also parts it from pale porcelain.
Colour dark_gold(const Theme& theme);

}  // namespace cube2048

#pragma once

#include <cube2048/fittings.hpp>
#include <vector>

#include "render/scene.hpp"
#include "render/theme.hpp"

namespace cube2048 {

/// Each fitting has a shape of its own, so that none is told by colour alone.
struct FittingLook {
    /// From back to front, on either side of the tile. A stone has no tile.
    std::vector<Plate> under;
    std::vector<Plate> over;
};

/// How much of its usual size a tile keeps, in ice or under a bolt.
inline constexpr float fixed_tile_share = 0.8F;

/// `form` is the plate of a loose tile in that place.
FittingLook fitting_look(const FittingColours& colours, Fitting fitting, const Plate& form);

/// Ice cracks and splinters, and a bolt's heads spring out, as `time` runs from 0 to 1.
void add_breaking(std::vector<Plate>& plates, const FittingColours& colours, Fitting fitting,
                  const Patch& tile, float time);

}  // namespace cube2048

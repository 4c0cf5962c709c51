#pragma once

#include <memory>

#include "engine/coach/search/cube/cube_kernel.hpp"
#include "engine/coach/search/search.hpp"

// Powers of two on a cube: a beam of deep lines names a few moves, and guesses at the new tiles
// decide among them.

namespace cube2048::coach {

std::unique_ptr<Search> make_cube_search(const Mover& mover, const CubeWeights& weights = {},
                                         Instructions instructions = best_instructions());

}  // namespace cube2048::coach

#pragma once

#include <memory>

#include "engine/coach/cube_kernel.hpp"
#include "engine/coach/search.hpp"

namespace cube2048::coach {

std::unique_ptr<Search> make_cube_search(const Mover& mover, const CubeWeights& weights = {},
                                         Instructions instructions = best_instructions());

}  // namespace cube2048::coach

#pragma once

#include <memory>

#include "engine/coach/search/search.hpp"

namespace cube2048::coach {

/// Plays for the fewest moves to the goal, and leaves the game to `after_goal` from there on.
std::unique_ptr<Search> make_scramble_search(const Mover& mover,
                                             std::unique_ptr<Search> after_goal);

}  // namespace cube2048::coach

#pragma once

#include <span>

#include "app/progress/puzzle_ideas.hpp"
#include "tools/puzzle_generator/solutions.hpp"

namespace cube2048::puzzles {

/// The ideas that no shortest solution does without.
progress::Ideas needed_ideas(const coach::Mover& mover, std::span<const Waypoint> solutions);

/// The most merges that one slide of any face makes.
int most_merges(const coach::Mover& mover, const Board& board);

}  // namespace cube2048::puzzles

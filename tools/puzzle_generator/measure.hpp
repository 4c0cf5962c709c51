#pragma once

#include <optional>
#include <vector>

#include "app/progress/puzzle_ideas.hpp"
#include "cube2048/move.hpp"
#include "cube2048/rules.hpp"

namespace cube2048::puzzles {

/// All that is proved and measured about a puzzle.
struct MeasuredPuzzle {
    /// With the shortest length as their move limit.
    Rules rules;
    std::vector<Move> solution;
    progress::Ideas ideas;
    int rating = 0;
};

/// Nothing if no solution fits the rules' move limit, or the proof is too long for a hint.
std::optional<MeasuredPuzzle> measure(Rules rules);

}  // namespace cube2048::puzzles

#pragma once

#include <cstdint>
#include <vector>

#include "cube2048/habits.hpp"
#include "engine/coach/teaching/move_grader.hpp"

namespace cube2048::coach {

/// What a review found out about a move, beyond what it reports.
struct MoveNote {
    /// The coach's move, as its place in `Mover::steps()`.
    std::uint8_t best = 0;
    bool counts = false;
    /// Somebody else made it, so it is neither graded nor praised.
    bool is_left_out = false;
};

/// A reviewed game, as the finders of habits and merits see it.
struct ReviewedGame {
    const MoveGrader& grader;
    const Game& game;
    const std::vector<ReviewedMove>& moves;
    const std::vector<MoveNote>& notes;
};

/// From 0 to 100, over the moves that count.
double accuracy_of(const ReviewedGame& reviewed);
std::vector<Habit> find_habits(const ReviewedGame& reviewed);
std::vector<Merit> find_merits(const ReviewedGame& reviewed);

}  // namespace cube2048::coach

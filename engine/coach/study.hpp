#pragma once

#include <cstdint>
#include <vector>

#include "cube2048/habits.hpp"
#include "engine/coach/examiner.hpp"

namespace cube2048::coach {

/// What a review found out about a move, beyond what it reports.
struct MoveNote {
    /// The coach's move, as its place in `Mover::steps()`.
    std::uint8_t best = 0;
    bool counts = false;
};

/// A reviewed game, as the finders of habits and merits see it.
struct Study {
    const Examiner& examiner;
    const Game& game;
    const std::vector<ReviewedMove>& moves;
    const std::vector<MoveNote>& notes;
};

/// From 0 to 100, over the moves that count.
double accuracy_of(const Study& study);
std::vector<Habit> find_habits(const Study& study);
std::vector<Merit> find_merits(const Study& study);

}  // namespace cube2048::coach

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "cube2048/coach.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

inline constexpr std::array all_grades{Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake,
                                       Grade::Blunder};

struct ReviewedMove {
    Grade grade = Grade::Best;
    /// The room to play in just before the move: 0 on a dead board, 1 on an open one.
    float health = 0;
    /// How far the move fell short of the best one. 1 is about one merge thrown away.
    float loss = 0;

    friend bool operator==(ReviewedMove, ReviewedMove) = default;
};

struct CostlyMove {
    /// An index into `Game::plies()`. `Game::branch(ply)` is the game just before the move.
    std::uint32_t ply = 0;
    /// Its turns start from the hold that the ply was made in, which is the branch's hold.
    Advice better;

    friend bool operator==(const CostlyMove&, const CostlyMove&) = default;
};

struct Review {
    /// One for each move up to the game's position. Undone moves are left out.
    std::vector<ReviewedMove> moves;
    /// From 0 to 100; 100 for a game without moves.
    double accuracy = 100;
    std::array<std::uint32_t, all_grades.size()> grade_counts{};
    /// Up to five moves graded Inaccuracy or worse, the costliest first.
    std::vector<CostlyMove> costliest;

    std::uint32_t count(Grade grade) const { return grade_counts[static_cast<int>(grade)]; }

    friend bool operator==(const Review&, const Review&) = default;
};

/// Hears how much of some work is done. Calls come from any working thread, one at a time.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

/// Judges each move before its new tile. Nothing if it was stopped.
/// The result is the same for any number of threads; 0 asks for one a core.
std::optional<Review> review(const Game& game, const Progress& progress = {},
                             const std::stop_token& stop = {}, unsigned threads = 0);

}  // namespace cube2048

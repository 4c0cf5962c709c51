#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "app/progress/puzzles.hpp"
#include "app/progress/scores.hpp"

namespace cube2048::progress {

inline constexpr int first_puzzle_rating = 700;

/// A player's first attempt at one puzzle, which is the only one that is rated.
struct RatedAttempt {
    const PuzzleFacts* puzzle = nullptr;
    Time when;
    /// With no help. Help, running out of moves and leaving the puzzle are all misses.
    bool solved = false;
    /// The player's rating afterwards, and by how much this attempt moved it.
    int rating = 0;
    int change = 0;
};

/// Oldest first. The game whose id is `playing` is left out for as long as it could still be
/// solved without help.
std::vector<RatedAttempt> puzzle_rating_history(const Results& results,
                                                std::string_view playing = {});
int puzzle_rating(const Results& results, std::string_view playing = {});

/// The points that help would cost in the game being played. Nothing unless it is being rated.
std::optional<int> rating_at_stake(const Results& results, const GameResult& playing);
bool has_attempted(const Results& results, std::string_view puzzle);

/// What the next puzzle may depend on.
struct PuzzleWish {
    /// Only puzzles that need this idea.
    std::optional<Idea> idea;
    /// The name of the puzzle that the player is leaving.
    std::string_view after;
    /// Chooses among the few that suit best.
    std::uint64_t seed = 0;
};

/// One near the player's rating: untried if any is left, or else unsolved, or else any.
const PuzzleFacts& next_puzzle(const Results& results, const PuzzleWish& wish = {});

}  // namespace cube2048::progress

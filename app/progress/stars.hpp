#pragma once

#include <map>

#include "app/progress/journey.hpp"
#include "app/progress/result.hpp"
#include "app/progress/scores.hpp"

namespace cube2048::progress {

// What the Journey's levels earn. Undo and Restart are free.

inline constexpr std::uint32_t most_stars = 3;
/// So many moves over the best still earn two.
inline constexpr std::uint32_t spare_moves = 2;

/// Null unless it is a game of a level that this version has.
const JourneyLevel* journey_level_of(const GameResult& result);

/// What this game would earn by a win in so many moves on that day. None outside the Journey.
std::uint32_t stars_for(const GameResult& result, std::uint32_t moves, Date day);
/// What its win has earned, or else the most that its count of moves still allows.
std::uint32_t stars_in_reach(const GameResult& result, Date today);

/// Both do nothing outside the Journey.
void note_move_shown(GameResult& result, Time when);
/// A restart does not undo what a hint has shown.
void recall_move_shown(GameResult& result, const Results& results);

/// The best of every attempt at each level.
class JourneyProgress {
public:
    void take(const GameResult& result);

    std::uint32_t stars(int level) const;
    std::uint32_t stars(std::span<const JourneyLevel> levels) const;
    int finished(std::span<const JourneyLevel> levels) const;
    /// Those that are finished, and the first few that are not, so that a stuck player can go on.
    bool is_open(int level) const;
    /// The first open level after this one that is not finished, or else the first at all.
    /// Nothing once all are finished.
    std::optional<int> next_after(int level) const;
    /// Where the player is: the unfinished level that they played last, or the one that follows.
    int current() const;
    /// Whether seeing a move of this level would still cost its third star today.
    bool has_star_at_stake(int level, Date today) const;

private:
    struct Attempts {
        std::uint32_t stars = 0;
        std::optional<Time> move_shown;
    };

    std::map<int, Attempts> levels_;
    std::pair<Time, int> last_played_{};
};

}  // namespace cube2048::progress

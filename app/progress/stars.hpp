#pragma once

#include <map>

#include "app/progress/journey.hpp"
#include "app/progress/result.hpp"
#include "app/progress/scores.hpp"

namespace cube2048::progress {

// What the Journey's levels and the dailies earn. Undo and Restart are free.

inline constexpr std::uint32_t most_stars = 3;
/// So many moves over the best still earn two.
inline constexpr std::uint32_t spare_moves = 2;

/// Null unless it is a game of a level that this version has.
const JourneyLevel* journey_level_of(const GameResult& result);

/// The fewest moves of a level or a daily. Nothing for any other game.
std::optional<std::uint32_t> best_of(const GameKind& kind);
inline bool earns_stars(const GameKind& kind) { return best_of(kind).has_value(); }

/// What this game would earn by a win in so many moves on that day.
std::uint32_t stars_for(const GameResult& result, std::uint32_t moves, Date day);
/// What its win has earned, or else the most that its count of moves still allows.
std::uint32_t stars_in_reach(const GameResult& result, Date today);

/// Does nothing in a game that earns no stars.
void note_move_shown(GameResult& result, Date day);
/// A restart undoes neither what a hint has shown, nor that a daily was begun in time.
void recall_other_attempts(GameResult& result, const Results& results);

/// The best of every attempt at one level or daily.
struct StarRecord {
    std::uint32_t stars = 0;
    std::optional<Date> move_shown;

    void take(const GameResult& result);
    /// Whether seeing a move would still cost the third star today.
    bool has_star_at_stake(Date today) const { return stars < most_stars && move_shown != today; }
};

/// The best of every attempt at each level.
class JourneyProgress {
public:
    void take(const GameResult& result);

    StarRecord record(int level) const;
    std::uint32_t stars(int level) const { return record(level).stars; }
    std::uint32_t stars(std::span<const JourneyLevel> levels) const;
    int finished(std::span<const JourneyLevel> levels) const;
    /// All up to the first few that are not finished, so that a stuck player can go on.
    bool is_open(int level) const;
    /// The first open level after this one that is not finished, or else the first at all.
    /// Nothing once all are finished.
    std::optional<int> next_after(int level) const;
    /// Where the player is: the unfinished level that they played last, or the one that follows.
    int current() const;

private:
    std::map<int, StarRecord> levels_;
    std::pair<Time, int> last_played_{};
};

}  // namespace cube2048::progress

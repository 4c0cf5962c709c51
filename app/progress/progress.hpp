#pragma once

#include <map>
#include <set>
#include <string>

#include "app/progress/daily_standing.hpp"
#include "app/progress/scores.hpp"
#include "app/progress/stars.hpp"
#include "app/progress/streaks.hpp"

namespace cube2048::progress {

/// The best of every attempt at one level.
struct LevelProgress {
    /// With help or without.
    bool solved = false;
    /// It was solved other than in answer to a challenge, so it opens the next wherever it stands.
    bool opens_next = false;
    Medal medal = Medal::None;
    BestWin best_win;
};

/// The best attempt at one date's Sprint. Any attempt without help beats those with.
struct SprintProgress {
    Best reached;
    bool assisted = false;
    /// Whether any attempt was played to its end.
    bool finished = false;
};

/// What all of a player's results add up to, apart from scores.
struct Progress {
    int games = 0;
    JourneyProgress journey;
    /// By `Tags::puzzle`.
    std::set<std::string> solved_puzzles;
    /// Of the ladder, by number from 1. Only levels that were played are here.
    std::map<int, LevelProgress> levels;
    std::map<Date, DailyStanding> dailies;
    /// The first attempt at each daily Scramble, which is the only one that counts. Where two
    /// devices each had one, it is the better.
    std::map<Date, GameResult> daily_scrambles;
    std::map<Date, SprintProgress> sprints;
    Streaks streaks;

    /// Whether seeing a move of this level or daily would still cost its third star today.
    bool has_star_at_stake(const GameKind& kind, Date today) const;
    bool is_solved(int level) const;
    /// Level 1 is open, and so is each level that is solved or follows a solved one. A challenge
    /// opens none out of turn.
    bool is_open(int level) const;
    /// The level to offer: the first that is not solved, or else the last.
    int next_level() const;
    /// How many solved levels have this medal or a better one.
    int levels_with(Medal medal) const;
};

Progress tally_progress(const Results& results);

/// Whether `game` is a daily Scramble that another of the results has attempted.
bool is_repeat(const Results& results, const GameResult& game);

}  // namespace cube2048::progress

#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/store/daily.hpp"
#include "app/store/summary.hpp"

namespace cube2048::store {

/// One game, for a chart.
struct Result {
    Time when;
    Best reached;
};

struct Ranking {
    Best best;
    int games = 0;
    int wins = 0;
    /// Oldest first.
    std::vector<Result> results;
};

/// A game counts once, where it stands now. What it reached before its first help stays in the
/// unassisted best.
struct RuleSetScores {
    RuleSet rule_set;
    Ranking unassisted;
    Ranking assisted;
};

/// The best attempt at one daily game. Any attempt without help beats those with.
struct DailyResult {
    Best reached;
    bool assisted = false;
    /// Whether any attempt was played to its end.
    bool finished = false;
};

struct Progress {
    /// By `Tags::puzzle`.
    std::set<std::string> solved_puzzles;
    std::map<Date, DailyResult> dailies;

    /// Finished daily games on days in a row, up to `date` or the day before.
    int streak(Date date) const;
};

/// The rule set played last comes first. Puzzles have no scores.
std::vector<RuleSetScores> tally_scores(const std::map<std::string, GameSummary>& games);
Progress tally_progress(const std::map<std::string, GameSummary>& games);

}  // namespace cube2048::store

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/progress/result.hpp"

namespace cube2048::progress {

/// By game id.
using Results = std::map<std::string, GameResult>;

/// Games that may be ranked against each other.
struct RuleSet {
    /// With no seed and no set position.
    Rules rules;
    Mode mode = Mode::Standard;

    static RuleSet of(const GameResult& result) { return {result.rules, result.kind.mode}; }

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

/// The fewest moves and the shortest time to the goal, which may come from different games.
struct BestWin {
    std::optional<std::uint32_t> moves;
    std::optional<Duration> time;

    /// Only an unaided win counts.
    void take(const GameResult& result);
};

/// One game, for a chart.
struct ScorePoint {
    Time when;
    Best reached;
};

struct Ranking {
    Best best;
    int games = 0;
    int wins = 0;
    /// Oldest first.
    std::vector<ScorePoint> history;
};

/// A game counts once, where it stands now. What it reached before its first help stays in the
/// unassisted best.
struct RuleSetScores {
    RuleSet rule_set;
    Ranking unassisted;
    Ranking assisted;
    BestWin best_win;
};

/// For the modes that have scores. The rule set played last comes first.
std::vector<RuleSetScores> tally_scores(const Results& results);

/// The best among the games that rank with `game`, whether or not its mode shows scores.
Best best_among(const Results& results, const GameResult& game);

}  // namespace cube2048::progress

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

/// The two bests of some games. Help never takes the record away.
struct Bests {
    Best record;
    Best with_help;

    void take(const GameResult& result) {
        record.raise(result.best_unassisted);
        with_help.raise(result.best);
    }
    /// Whether a game with help has scored more than any without.
    bool is_led_by_help() const { return with_help.score > record.score; }
};

/// Of the games that rank with `game`, whether or not its mode shows scores.
Bests bests_among(const Results& results, const GameResult& game);

/// The best medal in each Scramble that has one, however often it was played, with its game.
std::vector<const GameResult*> best_medal_games(const Results& results);

}  // namespace cube2048::progress

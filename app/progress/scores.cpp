#include "app/progress/scores.hpp"

#include <algorithm>

#include "cube2048/options.hpp"

namespace cube2048::progress {

namespace {

/// The same for every attempt at one Scramble.
std::string scramble_key(const GameResult& game) {
    if (game.kind.level > 0) {
        return "level " + std::to_string(game.kind.level);
    }
    if (!game.seed) {
        return "game " + game.tags.id;
    }
    std::string key = std::to_string(*game.seed);
    for (const Option& option : to_options(game.rules)) {
        key += " " + option.value;
    }
    return key;
}

}  // namespace

void BestWin::take(const GameResult& result) {
    // The first release kept neither the moves nor the time.
    if (result.earned().is_clean_win() && !result.first_release) {
        moves = std::min(moves.value_or(result.win->moves), result.win->moves);
        time = std::min(time.value_or(result.win->time), result.win->time);
    }
}

std::vector<RuleSetScores> tally_scores(const Results& results) {
    std::vector<const GameResult*> newest_first;
    for (const auto& [id, game] : results) {
        if (game.counts && mode_row(game.kind.mode).has_scores) {
            newest_first.push_back(&game);
        }
    }
    std::ranges::stable_sort(newest_first, std::greater{}, &GameResult::last_played);

    std::vector<RuleSetScores> all;
    for (const GameResult* game : newest_first) {
        const RuleSet rule_set = RuleSet::of(*game);
        auto scores = std::ranges::find(all, rule_set, &RuleSetScores::rule_set);
        if (scores == all.end()) {
            scores = all.insert(all.end(), {rule_set});
        }
        scores->unassisted.best.raise(game->best_unassisted);
        scores->best_win.take(*game);
        Ranking& ranking = game->assisted ? scores->assisted : scores->unassisted;
        ranking.best.raise(game->best);
        ++ranking.games;
        ranking.wins += game->earned().counts_as_win ? 1 : 0;
        if (!game->autoplayed || game->best.score > 0) {
            ranking.history.push_back({game->last_played, game->best});
        }
    }
    for (RuleSetScores& scores : all) {
        std::ranges::reverse(scores.unassisted.history);
        std::ranges::reverse(scores.assisted.history);
    }
    return all;
}

Bests bests_among(const Results& results, const GameResult& game) {
    Bests bests;
    for (const auto& [id, other] : results) {
        if (other.kind.mode == game.kind.mode && other.kind.level == game.kind.level &&
            other.tags.puzzle == game.tags.puzzle && other.rules == game.rules) {
            bests.take(other);
        }
    }
    return bests;
}

std::vector<const GameResult*> best_medal_games(const Results& results) {
    std::map<std::string, const GameResult*> by_scramble;
    for (const auto& [id, game] : results) {
        if (const Medal medal = game.earned().medal; medal != Medal::None) {
            const GameResult*& kept =
                by_scramble.try_emplace(scramble_key(game), &game).first->second;
            kept = medal > kept->earned().medal ? &game : kept;
        }
    }
    std::vector<const GameResult*> games;
    games.reserve(by_scramble.size());
    for (const auto& [key, game] : by_scramble) {
        games.push_back(game);
    }
    return games;
}

}  // namespace cube2048::progress

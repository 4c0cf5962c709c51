#include "app/progress/scores.hpp"

#include <algorithm>

namespace cube2048::progress {

void BestWin::take(const GameResult& result) {
    // The first release kept neither the moves nor the time.
    if (result.win && result.win->credit == Credit::Unaided && !result.first_release) {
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
        ranking.wins += game->is_a_win() ? 1 : 0;
        ranking.history.push_back({game->last_played, game->best});
    }
    for (RuleSetScores& scores : all) {
        std::ranges::reverse(scores.unassisted.history);
        std::ranges::reverse(scores.assisted.history);
    }
    return all;
}

Best best_among(const Results& results, const GameResult& game) {
    Best best;
    for (const auto& [id, other] : results) {
        if (other.kind.mode != game.kind.mode || other.kind.level != game.kind.level ||
            other.tags.puzzle != game.tags.puzzle || other.rules != game.rules) {
            continue;
        }
        if (!game.assisted) {
            best.raise(other.best_unassisted);
        } else if (other.assisted) {
            best.raise(other.best);
        }
    }
    return best;
}

}  // namespace cube2048::progress

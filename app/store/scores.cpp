#include "app/store/scores.hpp"

#include <algorithm>

namespace cube2048::store {
namespace {

void add_daily(std::map<Date, DailyResult>& dailies, Date date, const GameSummary& game) {
    DailyResult& result =
        dailies.try_emplace(date, DailyResult{game.best, game.assisted}).first->second;
    if (result.assisted && !game.assisted) {
        result = {game.best, false, result.finished};
    } else if (result.assisted == game.assisted) {
        result.reached.raise(game.best);
    }
    result.finished = result.finished || game.finished;
}

}  // namespace

std::vector<RuleSetScores> tally_scores(const std::map<std::string, GameSummary>& games) {
    std::vector<const GameSummary*> newest_first;
    for (const auto& [id, game] : games) {
        if (game.counts && game.tags.puzzle.empty()) {
            newest_first.push_back(&game);
        }
    }
    std::ranges::sort(newest_first, std::greater{}, &GameSummary::last_played);

    std::vector<RuleSetScores> all;
    for (const GameSummary* game : newest_first) {
        auto scores = std::ranges::find(all, game->rule_set, &RuleSetScores::rule_set);
        if (scores == all.end()) {
            scores = all.insert(all.end(), {game->rule_set});
        }
        scores->unassisted.best.raise(game->best_unassisted);
        Ranking& ranking = game->assisted ? scores->assisted : scores->unassisted;
        ranking.best.raise(game->best);
        ++ranking.games;
        ranking.wins += game->won ? 1 : 0;
        ranking.results.push_back({game->last_played, game->best});
    }
    for (RuleSetScores& scores : all) {
        std::ranges::reverse(scores.unassisted.results);
        std::ranges::reverse(scores.assisted.results);
    }
    return all;
}

Progress tally_progress(const std::map<std::string, GameSummary>& games) {
    Progress progress;
    for (const auto& [id, game] : games) {
        if (!game.counts) {
            continue;
        }
        if (game.won && !game.tags.puzzle.empty()) {
            progress.solved_puzzles.insert(game.tags.puzzle);
        }
        if (const auto date = game.rule_set.daily ? parse_date(game.tags.daily) : std::nullopt) {
            add_daily(progress.dailies, *date, game);
        }
    }
    return progress;
}

int Progress::streak(Date date) const {
    const auto is_finished = [&](Date day) {
        const auto entry = dailies.find(day);
        return entry != dailies.end() && entry->second.finished;
    };
    constexpr std::chrono::days one_day(1);
    int days = 0;
    for (Date day = is_finished(date) ? date : date - one_day; is_finished(day); day -= one_day) {
        ++days;
    }
    return days;
}

}  // namespace cube2048::store

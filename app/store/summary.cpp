#include "app/store/summary.hpp"

#include <algorithm>

#include "app/store/daily.hpp"

namespace cube2048::store {

RuleSet RuleSet::of(const Game& game) {
    RuleSet set{game.rules(), !game.tags().daily.empty() && daily_date(game).has_value()};
    set.rules.seed = 0;
    set.rules.start.clear();
    return set;
}

void Best::raise(Best other) {
    score = std::max(score, other.score);
    top = std::max(top, other.top);
}

GameSummary GameSummary::of(const Game& game, Time now) {
    GameSummary summary{game.tags(), RuleSet::of(game), now, now};
    summary.follow(game);
    return summary;
}

void GameSummary::follow(const Game& game) {
    score = game.position().score;
    top = game.position().top;
    moves = game.position().moves;
    over = game.is_over();
    assisted = game.is_assisted();
    won = won || game.is_won();
    finished = finished || over;
    if (counts) {
        best.raise({score, top});
    }
    if (counts && !assisted) {
        best_unassisted.raise({score, top});
    }
}

}  // namespace cube2048::store

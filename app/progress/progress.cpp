#include "app/progress/progress.hpp"

#include <algorithm>
#include <tuple>

#include "app/progress/ladder.hpp"

namespace cube2048::progress {
namespace {

/// Opening someone else's game is no attempt. Watching autoplay is, since it shows the way.
bool is_daily_attempt(const GameResult& result) {
    return result.kind.mode == Mode::DailyScramble && result.counts && !result.imported;
}

void add_level(LevelProgress& level, const GameResult& game) {
    level.solved = level.solved || game.earned().solved;
    level.opens_next = level.opens_next || (game.earned().solved && game.challenge.empty());
    level.medal = std::max(level.medal, game.earned().medal);
    level.best_win.take(game);
}

void add_daily(std::map<Date, GameResult>& dailies, const GameResult& game) {
    const auto merit = [](const GameResult& attempt) {
        return std::tuple(attempt.earned().medal, attempt.extends_streak,
                          -attempt.started.time_since_epoch());
    };
    GameResult& kept = dailies.try_emplace(*game.kind.date, game).first->second;
    if (merit(game) > merit(kept)) {
        kept = game;
    }
}

void add_sprint(std::map<Date, SprintProgress>& sprints, const GameResult& game) {
    SprintProgress& sprint =
        sprints.try_emplace(*game.kind.date, SprintProgress{game.best, game.assisted})
            .first->second;
    if (sprint.assisted && !game.assisted) {
        sprint = {game.best, false, sprint.finished};
    } else if (sprint.assisted == game.assisted) {
        sprint.reached.raise(game.best);
    }
    sprint.finished = sprint.finished || game.finished;
}

}  // namespace

Progress tally_progress(const Results& results) {
    Progress progress;
    for (const auto& [id, game] : results) {
        if (!game.counts) {
            continue;
        }
        ++progress.games;
        progress.journey.take(game);
        if (!game.kind.puzzle.empty() && game.earned().solved) {
            progress.solved_puzzles.insert(game.kind.puzzle);
        } else if (game.kind.mode == Mode::Level) {
            add_level(progress.levels[game.kind.level], game);
        } else if (game.kind.mode == Mode::Daily) {
            progress.dailies[*game.kind.date].take(game);
        } else if (is_daily_attempt(game) && !game.repeat) {
            add_daily(progress.daily_scrambles, game);
        } else if (game.kind.mode == Mode::Sprint && !game.imported) {
            add_sprint(progress.sprints, game);
        }
        if (game.extends_streak && game.kind.date) {
            progress.streaks.add(*game.kind.date, {game.started, game.utc_offset});
        }
    }
    return progress;
}

bool is_repeat(const Results& results, const GameResult& game) {
    return game.kind.mode == Mode::DailyScramble &&
           std::ranges::any_of(results, [&](const auto& entry) {
               return is_daily_attempt(entry.second) && entry.second.kind == game.kind &&
                      entry.first != game.tags.id;
           });
}

bool Progress::has_star_at_stake(const GameKind& kind, Date today) const {
    if (kind.mode != Mode::Daily) {
        return journey.record(kind.level).has_star_at_stake(today);
    }
    const auto daily = dailies.find(kind.date.value());
    return daily == dailies.end() || daily->second.record.has_star_at_stake(today);
}

bool Progress::is_solved(int level) const {
    const auto entry = levels.find(level);
    return entry != levels.end() && entry->second.solved;
}

bool Progress::is_open(int level) const {
    const auto opens = [&](int number) {
        return is_solved(number) && levels.at(number).opens_next;
    };
    int reached = level;
    while (!opens(reached) && is_solved(reached - 1)) {
        --reached;
    }
    return find_level(level) != nullptr && (reached == 1 || opens(reached));
}

int Progress::next_level() const {
    int level = 1;
    while (is_solved(level) && find_level(level + 1) != nullptr) {
        ++level;
    }
    return level;
}

int Progress::levels_with(Medal medal) const {
    return static_cast<int>(std::ranges::count_if(levels, [&](const auto& entry) {
        return entry.second.solved && entry.second.medal >= medal;
    }));
}

}  // namespace cube2048::progress

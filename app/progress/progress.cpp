#include "app/progress/progress.hpp"

#include <algorithm>
#include <tuple>

#include "app/progress/ladder.hpp"

namespace cube2048::progress {
namespace {

constexpr std::chrono::days one_day(1);

/// Opening someone else's game is no attempt. Watching autoplay is, since it shows the way.
bool is_daily_attempt(const GameResult& result) {
    return result.kind.mode == Mode::Daily && result.counts && !result.imported;
}

void add_level(LevelProgress& level, const GameResult& game) {
    level.solved = level.solved || game.earned().solved;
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

int run_ending(const std::set<Date>& days, Date last) {
    int run = 0;
    for (; days.contains(last); last -= one_day) {
        ++run;
    }
    return run;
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
        } else if (is_daily_attempt(game) && !game.repeat) {
            add_daily(progress.dailies, game);
        } else if (game.kind.mode == Mode::Sprint && !game.imported) {
            add_sprint(progress.sprints, game);
        }
        if (game.extends_streak && game.kind.date) {
            progress.streak_days.insert(*game.kind.date);
        }
    }
    return progress;
}

bool is_repeat(const Results& results, const GameResult& game) {
    return game.kind.mode == Mode::Daily && std::ranges::any_of(results, [&](const auto& entry) {
               return is_daily_attempt(entry.second) && entry.second.kind == game.kind &&
                      entry.first != game.tags.id;
           });
}

int Progress::streak(Date today) const {
    return run_ending(streak_days, streak_days.contains(today) ? today : today - one_day);
}

int Progress::longest_streak() const {
    int longest = 0;
    for (const Date day : streak_days) {
        if (!streak_days.contains(day + one_day)) {
            longest = std::max(longest, run_ending(streak_days, day));
        }
    }
    return longest;
}

bool Progress::is_solved(int level) const {
    const auto entry = levels.find(level);
    return entry != levels.end() && entry->second.solved;
}

bool Progress::is_open(int level) const {
    return find_level(level) != nullptr && (level == 1 || is_solved(level) || is_solved(level - 1));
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

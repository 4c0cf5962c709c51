#include "app/cli/stats_json.hpp"

#include <array>

#include "app/progress/achievements.hpp"
#include "app/progress/daily.hpp"
#include "app/progress/progress.hpp"
#include "app/progress/puzzle_rating.hpp"
#include "app/progress/trends.hpp"
#include "app/store/clock.hpp"
#include "cube2048/options.hpp"

namespace cube2048::cli {
namespace {

using progress::Medal;

const char* medal_key(Medal medal) {
    constexpr std::array keys{"none", "bronze", "silver", "gold", "beat_par"};
    return keys.at(static_cast<std::size_t>(medal));
}

progress::Best overall_best(const progress::RuleSetScores& scores) {
    progress::Best best = scores.unassisted.best;
    best.raise(scores.assisted.best);
    return best;
}

Json best_win_json(const progress::BestWin& win) {
    return {{"fewest_moves", win.moves ? Json(*win.moves) : Json()},
            {"best_time_ms", win.time ? Json(win.time->count()) : Json()}};
}

Json scores_json(const progress::RuleSetScores& scores) {
    const Rules& rules = scores.rule_set.rules;
    Json entry{{"mode", progress::mode_row(scores.rule_set.mode).key}};
    for (const Option& option : to_options(rules)) {
        if (option.key != "seed") {
            entry["rules"][std::string(option.key)] = option.value;
        }
    }
    entry["score"] = overall_best(scores).score;
    entry["top"] = value_of_tile(rules.tiles, overall_best(scores).top);
    entry["games"] = scores.unassisted.games + scores.assisted.games;
    entry["wins"] = scores.unassisted.wins + scores.assisted.wins;
    for (const auto& [prefix, ranking] :
         {std::pair("unassisted_", &scores.unassisted), std::pair("assisted_", &scores.assisted)}) {
        const std::string key = prefix;
        entry[key + "score"] = ranking->best.score;
        entry[key + "top"] = value_of_tile(rules.tiles, ranking->best.top);
        entry[key + "games"] = ranking->games;
        entry[key + "wins"] = ranking->wins;
    }
    entry.update(best_win_json(scores.best_win));
    return entry;
}

Json daily_json(const progress::GameResult& daily) {
    return {{"date", progress::date_text(*daily.kind.date)},
            {"solved", daily.earned().solved},
            {"medal", medal_key(daily.earned().medal)},
            {"moves", daily.win ? daily.win->moves : daily.moves},
            {"par", daily.limits ? Json(daily.limits->par) : Json()},
            {"time_ms", (daily.win ? daily.win->time : daily.play_time).count()},
            {"in_streak", daily.extends_streak}};
}

std::string day_of(progress::Time time) {
    return progress::date_text(progress::LocalTime{time, store::system_zone(time)}.date());
}

void add_trends(Json& stats, const progress::Trends& trends) {
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold, Medal::BeatPar}) {
        stats["medals"][medal_key(medal)] = trends.medals(medal);
    }
    for (const char* list : {"accuracy", "against_par", "habits"}) {
        stats[list] = Json::array();
    }
    for (const progress::AccuracyPoint& point : trends.accuracy) {
        stats["accuracy"].push_back({{"date", day_of(point.when)},
                                     {"accuracy", point.accuracy},
                                     {"assisted", point.assisted}});
    }
    for (const progress::ParPoint& point : trends.against_par) {
        stats["against_par"].push_back({{"date", day_of(point.when)},
                                        {"moves", point.moves},
                                        {"par", point.par},
                                        {"medal", medal_key(point.medal)}});
    }
    constexpr std::array ways{"steady", "fading", "growing"};
    for (const progress::HabitTrend& habit : trends.habits) {
        stats["habits"].push_back({{"habit", habit.key},
                                   {"recent", habit.recent},
                                   {"earlier", habit.earlier},
                                   {"trend", ways.at(static_cast<std::size_t>(habit.way))}});
    }
}

/// The daily Scrambles of earlier releases come first.
void add_dailies(Json& stats, const progress::Progress& made) {
    for (const auto& [date, scramble] : made.daily_scrambles) {
        stats["dailies"].push_back(daily_json(scramble));
    }
    for (const auto& [date, daily] : made.dailies) {
        stats["dailies"].push_back({{"date", progress::date_text(date)},
                                    {"solved", daily.is_solved()},
                                    {"medal", medal_key(Medal::None)},
                                    {"moves", daily.fewest_moves},
                                    {"par", progress::daily_row(date).best},
                                    {"time_ms", daily.play_time.count()},
                                    {"in_streak", made.streaks.contains(date)},
                                    {"stars", daily.record.stars}});
    }
}

void add_journey(Json& stats, const progress::JourneyProgress& made) {
    Json levels = Json::array();
    for (const progress::JourneyLevel& level : progress::journey()) {
        if (const std::uint32_t stars = made.stars(level.number); stars > 0) {
            levels.push_back({{"level", level.number}, {"stars", stars}});
        }
    }
    stats["journey"] = {{"stars", made.stars(progress::journey())},
                        {"next_level", made.current()},
                        {"levels", levels}};
}

void add_puzzle_rating(Json& stats, const progress::Results& results, std::string_view playing) {
    stats["puzzle_rating"] = progress::puzzle_rating(results, playing);
    stats["puzzle_attempts"] = Json::array();
    for (const progress::RatedAttempt& attempt :
         progress::puzzle_rating_history(results, playing)) {
        stats["puzzle_attempts"].push_back({{"date", day_of(attempt.when)},
                                            {"puzzle", attempt.puzzle->name},
                                            {"solved", attempt.solved},
                                            {"rating", attempt.rating}});
    }
}

}  // namespace

Json stats_json(const store::Survey& survey, progress::LocalTime now) {
    const auto& [results, drills, playing] = survey;
    const progress::Progress made = progress::tally_progress(results);
    Json stats{{"games", made.games},
               {"puzzles_solved", made.solved_puzzles},
               {"daily_streak", made.streaks.current(now)},
               {"longest_streak", made.streaks.longest()},
               {"next_level", made.next_level()}};
    for (const char* list : {"bests", "levels", "dailies", "sprints"}) {
        stats[list] = Json::array();
    }
    for (const progress::RuleSetScores& scores : progress::tally_scores(results)) {
        stats["bests"].push_back(scores_json(scores));
    }
    for (const auto& [number, level] : made.levels) {
        Json entry{{"level", number}, {"solved", level.solved}, {"medal", medal_key(level.medal)}};
        entry.update(best_win_json(level.best_win));
        stats["levels"].push_back(entry);
    }
    add_dailies(stats, made);
    for (const auto& [date, sprint] : made.sprints) {
        stats["sprints"].push_back({{"date", progress::date_text(date)},
                                    {"score", sprint.reached.score},
                                    {"assisted", sprint.assisted},
                                    {"finished", sprint.finished}});
    }
    add_journey(stats, made.journey);
    add_trends(stats, progress::tally_trends(results));
    add_puzzle_rating(stats, results, playing);
    stats["drills"] = {{"due", progress::due_drills(drills, now.date()).size()},
                       {"learnt", progress::count_learnt(drills)},
                       {"waiting", std::ssize(drills) - progress::count_learnt(drills)}};
    for (const progress::Achievement& feat : progress::tally_achievements(results, drills)) {
        stats["achievements"].push_back({{"key", feat.key},
                                         {"name", feat.name},
                                         {"earned", feat.is_earned()},
                                         {"reached", feat.reached},
                                         {"target", feat.target}});
    }
    return stats;
}

}  // namespace cube2048::cli

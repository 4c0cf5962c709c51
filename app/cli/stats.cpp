#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/cli/commands.hpp"
#include "app/cli/data_folder_flag.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/platform/file_storage.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/progress.hpp"
#include "app/progress/puzzles.hpp"
#include "app/store/store.hpp"
#include "app/store/windowless.hpp"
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
            {"solved", daily.is_solved()},
            {"medal", medal_key(daily.medal())},
            {"moves", daily.win ? daily.win->moves : daily.moves},
            {"par", daily.limits ? Json(daily.limits->par) : Json()},
            {"time_ms", (daily.win ? daily.win->time : daily.play_time).count()},
            {"in_streak", daily.extends_streak}};
}

Json stats_json(const progress::Results& results, progress::Date today) {
    const progress::Progress made = progress::tally_progress(results);
    Json stats{{"games", made.games},
               {"puzzles_solved", made.solved_puzzles},
               {"daily_streak", made.streak(today)},
               {"longest_streak", made.longest_streak()},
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
    for (const auto& [date, daily] : made.dailies) {
        stats["dailies"].push_back(daily_json(daily));
    }
    for (const auto& [date, sprint] : made.sprints) {
        stats["sprints"].push_back({{"date", progress::date_text(date)},
                                    {"score", sprint.reached.score},
                                    {"assisted", sprint.assisted},
                                    {"finished", sprint.finished}});
    }
    return stats;
}

/// The mode, and for one that has many rule sets, the options that are not Standard's.
std::string rule_set_text(const progress::RuleSet& rule_set) {
    std::string text = progress::mode_row(rule_set.mode).name;
    if (rule_set.mode == progress::Mode::Custom || rule_set.mode == progress::Mode::Scramble) {
        const std::vector<Option> usual = to_options(Rules::standard());
        for (const Option& option : to_options(rule_set.rules)) {
            const auto same = std::ranges::find(usual, option.key, &Option::key);
            if (same == usual.end() || same->value != option.value) {
                text += fmt::format(", {}: {}", option.key, option.value);
            }
        }
    }
    return text;
}

std::string stats_text(const progress::Results& results, progress::Date today) {
    const progress::Progress made = progress::tally_progress(results);
    std::string text = fmt::format(
        "games    {}\nlevels   {} of {} solved, {} with gold\npuzzles  {} of {} solved\n"
        "streak   {} (longest {})\n",
        made.games, made.levels_with(Medal::None), progress::ladder().size(),
        made.levels_with(Medal::Gold), made.solved_puzzles.size(),
        progress::bundled_puzzles().size(), made.streak(today), made.longest_streak());
    const auto add_row = [&](const auto&... cells) {
        text += fmt::format("{:>10}  {:>10}  {:>5}  {:>4}  {}\n", cells...);
    };
    const auto all = progress::tally_scores(results);
    if (!all.empty()) {
        text += '\n';
        add_row("unassisted", "assisted", "games", "wins", "rules");
    }
    for (const progress::RuleSetScores& scores : all) {
        add_row(scores.unassisted.best.score, scores.assisted.best.score,
                scores.unassisted.games + scores.assisted.games,
                scores.unassisted.wins + scores.assisted.wins, rule_set_text(scores.rule_set));
    }
    return text;
}

class Stats : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("stats", "Print your scores, medals and streak");
        data_.declare(arguments);
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        platform::FileStorage storage(data_.folder());
        const progress::Time now = store::system_time();
        const progress::Results results = store::read_results(storage, now);
        if (json_) {
            print_json(stats_json(results, progress::date_of(now)));
        } else {
            print(stats_text(results, progress::date_of(now)));
        }
    }

private:
    DataFolderFlag data_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<Stats>(); }

}  // namespace cube2048::cli

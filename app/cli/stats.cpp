#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/data_folder_flag.hpp"
#include "app/cli/io.hpp"
#include "app/cli/stats_json.hpp"
#include "app/platform/file_storage.hpp"
#include "app/progress/achievements.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/progress.hpp"
#include "app/progress/puzzle_rating.hpp"
#include "app/progress/puzzles.hpp"
#include "app/progress/trends.hpp"
#include "app/store/store.hpp"
#include "app/store/windowless.hpp"
#include "cube2048/options.hpp"

namespace cube2048::cli {
namespace {

using progress::Medal;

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

std::string progress_text(const store::Survey& survey, progress::LocalTime now) {
    const progress::Progress made = progress::tally_progress(survey.results);
    const progress::Trends trends = progress::tally_trends(survey.results);
    const auto achievements = progress::tally_achievements(survey.results, survey.drills);
    std::string text;
    const auto add = [&](const char* label, const std::string& value) {
        text += fmt::format("{:<14}{}\n", label, value);
    };
    add("games", std::to_string(made.games));
    add("journey",
        fmt::format("{} of {} finished, {} stars", made.journey.finished(progress::journey()),
                    progress::journey().size(), made.journey.stars(progress::journey())));
    add("levels",
        fmt::format("{} of {} solved", made.levels_with(Medal::None), progress::ladder().size()));
    add("medals", fmt::format("{} bronze, {} silver, {} gold, {} beat par",
                              trends.medals(Medal::Bronze), trends.medals(Medal::Silver),
                              trends.medals(Medal::Gold), trends.medals(Medal::BeatPar)));
    add("puzzles", fmt::format("{} of {} solved, rating {}", made.solved_puzzles.size(),
                               progress::puzzle_facts().size(),
                               progress::puzzle_rating(survey.results, survey.playing)));
    add("streak",
        fmt::format("{} (longest {})", made.streaks.current(now), made.streaks.longest()));
    add("drills",
        fmt::format("{} due, {} learnt", progress::due_drills(survey.drills, now.date()).size(),
                    progress::count_learnt(survey.drills)));
    add("achievements",
        fmt::format("{} of {}",
                    std::ranges::count_if(achievements, &progress::Achievement::is_earned),
                    achievements.size()));
    if (!trends.accuracy.empty()) {
        add("accuracy", fmt::format("{:.0f} in the last review", trends.accuracy.back().accuracy));
    }
    for (const progress::HabitTrend& habit : trends.habits) {
        add("habit", fmt::format("{}: {:.1f} in 100 moves, {:.1f} before", habit.name, habit.recent,
                                 habit.earlier));
    }
    return text;
}

std::string stats_text(const store::Survey& survey, progress::LocalTime now) {
    std::string text = progress_text(survey, now);
    const auto add_row = [&](const auto&... cells) {
        text += fmt::format("{:>10}  {:>10}  {:>5}  {:>4}  {}\n", cells...);
    };
    const auto all = progress::tally_scores(survey.results);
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
        const store::Survey survey = store::read_survey(storage, now);
        if (json_) {
            print_json(stats_json(survey, {now, store::system_zone(now)}));
        } else {
            print(stats_text(survey, {now, store::system_zone(now)}));
        }
    }

private:
    DataFolderFlag data_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<Stats>(); }

}  // namespace cube2048::cli

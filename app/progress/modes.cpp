#include "app/progress/modes.hpp"

#include <algorithm>
#include <array>

#include "app/progress/daily.hpp"
#include "app/progress/journey.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"
#include "app/progress/scramble.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048::progress {
namespace {

constexpr Rank rank_of_256 = 8;

/// These decide every past and future Sprint, so they must never change.
Rules sprint_rules(Date date) {
    constexpr std::uint64_t stream = 2048;
    Rules rules = Rules::standard(draw(stream, date.time_since_epoch().count()));
    rules.move_limit = 200;
    return rules;
}

template <Rules (*RulesOn)(Date)>
bool fits_its_date(const Rules& rules, const Tags& tags) {
    const std::optional<Date> date = parse_date(tags.daily);
    return date && rules == RulesOn(*date);
}

Game with_new_seed(const Game& game, Occasion occasion) {
    Rules rules = ranking_rules(game.rules());
    rules.seed = occasion.seed;
    return Game(rules);
}

Game same_again(const Game& game, Occasion /*occasion*/) { return retry(game); }

constexpr std::array after_journey_level{
    NextStep::Onwards,  NextStep::TryFromSlip, NextStep::More,     NextStep::Map,
    NextStep::TryAgain, NextStep::Review,      NextStep::Challenge};
constexpr std::array after_dead_end{NextStep::Undo, NextStep::TryAgain};
constexpr std::array after_daily{NextStep::ShareResult, NextStep::CopyResult, NextStep::TryFromSlip,
                                 NextStep::More,        NextStep::Calendar,   NextStep::TryAgain,
                                 NextStep::Review};
constexpr std::array after_goal_tile{NextStep::KeepPlaying, NextStep::Review, NextStep::Challenge,
                                     NextStep::Another};
constexpr std::array after_last_move{NextStep::Review, NextStep::Undo, NextStep::Another};
constexpr std::array after_sprint{NextStep::ShareResult, NextStep::CopyResult, NextStep::Review,
                                  NextStep::TryAgain};
constexpr std::array after_puzzle{NextStep::NextPuzzle, NextStep::Puzzles};
constexpr std::array after_missed_puzzle{NextStep::TryAgain, NextStep::Undo, NextStep::NextPuzzle,
                                         NextStep::Puzzles};
constexpr std::array after_daily_scramble{NextStep::ShareResult, NextStep::CopyResult,
                                          NextStep::TryAgain,    NextStep::WatchPar,
                                          NextStep::Review,      NextStep::Challenge};
constexpr std::array after_level{NextStep::NextLevel, NextStep::TryAgain, NextStep::WatchPar,
                                 NextStep::Review, NextStep::Challenge};
constexpr std::array after_scramble{NextStep::Another, NextStep::TryAgain, NextStep::WatchPar,
                                    NextStep::Review, NextStep::Challenge};
constexpr std::array after_lost_scramble{NextStep::TryAgain, NextStep::Undo, NextStep::WatchPar,
                                         NextStep::Review};

/// The row of an endless mode that is one set of options, on any seed.
template <Rules (*PresetRules)(std::uint64_t)>
constexpr ModeRow preset_row(Mode mode, std::string_view key, Family family, const char* name,
                             const char* line) {
    return {.mode = mode,
            .key = key,
            .name = name,
            .line = line,
            .family = family,
            .objective = high_score,
            .reward = Reward::Record,
            .has_scores = true,
            .after_win = after_goal_tile,
            .after_loss = after_last_move,
            .fits = [](const Rules& rules,
                       const Tags&) { return ranking_rules(rules) == PresetRules(0); },
            .first = [](Occasion occasion) { return Game(PresetRules(occasion.seed)); },
            .next = with_new_seed};
}

constexpr auto mode_rows = std::to_array<ModeRow>({
    {.mode = Mode::Journey,
     .key = "journey",
     .name = msgid("Journey"),
     .line = msgid("Levels with one idea each, and no luck."),
     .family = Family::Journey,
     .objective = shortest_way,
     .reward = Reward::Stars,
     .has_scores = false,
     .after_win = after_journey_level,
     .after_loss = after_dead_end,
     .fits = [](const Rules& rules, const Tags&) { return journey_level_of(rules) != nullptr; },
     .first = [](Occasion) { return journey_game(1); },
     .next = same_again},
    {.mode = Mode::Puzzle,
     .key = "puzzle",
     .name = msgid("Puzzle"),
     .line = msgid("A set position, no new tiles and few moves."),
     .family = Family::Puzzles,
     .objective = set_puzzle,
     .reward = Reward::Rating,
     .has_scores = false,
     .after_win = after_puzzle,
     .after_loss = after_missed_puzzle,
     .fits = [](const Rules&, const Tags& tags) { return !tags.puzzle.empty(); },
     .first = [](Occasion) { return retry(bundled_puzzles().front()); },
     .next = same_again},
    {.mode = Mode::Daily,
     .key = "daily-puzzle",
     .name = msgid("Daily"),
     .line = msgid("One puzzle a day, the same for all."),
     .family = Family::Daily,
     .objective = shortest_way,
     .reward = Reward::Stars,
     .has_scores = false,
     .after_win = after_daily,
     .after_loss = after_dead_end,
     .fits = fits_its_date<daily_rules>,
     .first = [](Occasion occasion) { return daily_game(occasion.today); },
     .next = same_again},
    {.mode = Mode::DailyScramble,
     .key = "daily",
     .name = msgid("Daily Scramble"),
     .line = msgid("Put the shattered 2048 back together."),
     .family = Family::Daily,
     .objective = reassembly,
     .reward = Reward::Medal,
     .has_scores = false,
     .after_win = after_daily_scramble,
     .after_loss = after_lost_scramble,
     .fits = fits_its_date<daily_scramble_rules>,
     .first = [](Occasion occasion) { return daily_scramble_game(occasion.today); },
     .next = same_again},
    {.mode = Mode::Sprint,
     .key = "sprint",
     .name = msgid("Sprint"),
     .line = msgid("The same cube for everyone: your best score in 200 moves."),
     .family = Family::Daily,
     .objective = high_score,
     .reward = Reward::Record,
     .has_scores = true,
     .after_win = after_goal_tile,
     .after_loss = after_sprint,
     .fits = fits_its_date<sprint_rules>,
     .first = [](Occasion occasion) { return sprint_game(occasion.today); },
     .next = [](const Game&, Occasion occasion) { return sprint_game(occasion.today); }},
    {.mode = Mode::Level,
     .key = "level",
     .name = msgid("Scramble"),
     .line = msgid("The 2048 tile has shattered. Put it back together."),
     .family = Family::Scramble,
     .objective = reassembly,
     .reward = Reward::Medal,
     .has_scores = false,
     .after_win = after_level,
     .after_loss = after_lost_scramble,
     .fits = [](const Rules& rules, const Tags&) { return level_of(rules) != nullptr; },
     .first = [](Occasion) { return level_game(1); },
     .next = same_again},
    {.mode = Mode::Scramble,
     .key = "scramble",
     .name = msgid("Random scramble"),
     .line = msgid("A new Scramble each time, as hard as you like."),
     .family = Family::Scramble,
     .objective = reassembly,
     .reward = Reward::Medal,
     .has_scores = true,
     .after_win = after_scramble,
     .after_loss = after_lost_scramble,
     .fits = [](const Rules& rules, const Tags&) { return is_scramble(rules); },
     .first = [](Occasion occasion) { return Game(usual_difficulty().rules(occasion.seed)); },
     .next = with_new_seed},
    preset_row<Rules::flow>(
        Mode::Flow, "flow", Family::Endless, msgid("Flow"),
        msgid("New tiles land on the face that you slide, so merges come fast.")),
    preset_row<Rules::standard>(Mode::Standard, "standard", Family::Endless, msgid("Standard"),
                                msgid("Six faces, one new tile a move. Reach 2048.")),
    preset_row<Rules::hard>(Mode::Hard, "hard", Family::Endless, msgid("Hard"),
                            msgid("Every twist brings two new tiles.")),
    preset_row<Rules::classic>(Mode::Classic, "classic", Family::Flat, msgid("Classic"),
                               msgid("The original flat 4×4 game.")),
    preset_row<Rules::threes>(Mode::Trio, "threes", Family::Flat, msgid("Trio"),
                              msgid("1 and 2 make 3, one cell at a time. Reach 768.")),
    preset_row<Rules::threes_cube>(Mode::TrioCube, "threes-cube", Family::Endless,
                                   msgid("Trio cube"),
                                   msgid("1 and 2 make 3, on six faces. Reach 768.")),
    {.mode = Mode::Custom,
     .key = "custom",
     .name = msgid("Custom"),
     .line = msgid("Any board, under your own rules."),
     .family = Family::Custom,
     .objective = custom_objective,
     .reward = Reward::Record,
     .has_scores = true,
     .after_win = after_goal_tile,
     .after_loss = after_last_move,
     .fits = [](const Rules&, const Tags&) { return true; },
     .first = [](Occasion occasion) { return Game(Rules::standard(occasion.seed)); },
     .next = with_new_seed},
});

Rules flat_rules(int size, Rank goal) {
    Rules rules = Rules::classic();
    rules.shape = Shape::flat(size);
    rules.goal = goal;
    return rules;
}

}  // namespace

std::span<const ModeRow> all_modes() { return mode_rows; }

const ModeRow& mode_row(Mode mode) { return *std::ranges::find(mode_rows, mode, &ModeRow::mode); }

Rules ranking_rules(Rules rules) {
    rules.seed = 0;
    if (rules.tiles == Tiles::Threes) {
        rules.four_chance = default_four_chance(rules.shape);
    }
    if (!rules.start.empty()) {
        rules.start.clear();
        rules.fittings = {};
        rules.opening = usual_opening;
    }
    return rules;
}

GameKind kind_of(const Rules& rules, const Tags& tags) {
    const auto fits = [&](const ModeRow& row) { return row.fits(rules, tags); };
    GameKind kind{std::ranges::find_if(mode_rows, fits)->mode};
    if (kind.mode == Mode::Journey) {
        kind.level = journey_level_of(rules)->number;
    } else if (kind.mode == Mode::Level) {
        kind.level = level_of(rules)->number;
    } else if (mode_row(kind.mode).family == Family::Daily) {
        kind.date = parse_date(tags.daily);
    } else if (kind.mode == Mode::Puzzle) {
        const Game* puzzle = find_puzzle(tags.puzzle);
        kind.puzzle = puzzle != nullptr && puzzle->rules() == rules ? tags.puzzle : "";
    }
    return kind;
}

Rules small_flat_rules() { return flat_rules(3, rank_of_256); }

Rules large_flat_rules() { return flat_rules(5, Rules().goal); }

Family family_of(Mode mode, const Rules& rules) {
    return rules == small_flat_rules() || rules == large_flat_rules() ? Family::Flat
                                                                      : mode_row(mode).family;
}

Game next_like(const Game& game, Occasion occasion) {
    return mode_row(kind_of(game).mode).next(game, occasion);
}

Game retry(const Game& game) {
    Tags tags = game.tags();
    tags.id.clear();
    return Game(game.rules(), std::move(tags));
}

Game journey_game(int level) { return Game(find_journey_level(level)->rules); }

Game level_game(int level) {
    return Game(find_level(std::clamp(level, 1, static_cast<int>(ladder().size())))->rules);
}

Game daily_game(Date date) { return Game(daily_rules(date), {.daily = date_text(date)}); }

Game daily_scramble_game(Date date) {
    return Game(daily_scramble_rules(date), {.daily = date_text(date)});
}

Game sprint_game(Date date) { return Game(sprint_rules(date), {.daily = date_text(date)}); }

}  // namespace cube2048::progress

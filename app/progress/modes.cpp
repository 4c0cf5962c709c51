#include "app/progress/modes.hpp"

#include <algorithm>
#include <array>

#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"
#include "app/progress/scramble.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048::progress {
namespace {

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

/// The row of a mode that is one set of options, on any seed.
template <Rules (*PresetRules)(std::uint64_t)>
constexpr ModeRow preset_row(Mode mode, std::string_view key, const char* name, const char* line) {
    return {mode,
            key,
            name,
            line,
            true,
            [](const Rules& rules, const Tags&) { return ranking_rules(rules) == PresetRules(0); },
            [](Occasion occasion) { return Game(PresetRules(occasion.seed)); },
            with_new_seed};
}

constexpr auto mode_rows = std::to_array<ModeRow>({
    {Mode::Puzzle, "puzzle", msgid("Puzzle"), msgid("A set position, no new tiles and few moves."),
     false, [](const Rules&, const Tags& tags) { return !tags.puzzle.empty(); },
     [](Occasion) { return retry(bundled_puzzles().front()); }, same_again},
    {Mode::Daily, "daily", msgid("Daily"),
     msgid("One Scramble for everyone. Only your first try counts."), false,
     fits_its_date<daily_scramble_rules>,
     [](Occasion occasion) { return daily_game(occasion.today); },
     [](const Game&, Occasion occasion) { return daily_game(occasion.today); }},
    {Mode::Sprint, "sprint", msgid("Sprint"),
     msgid("The same cube for everyone: your best score in 200 moves."), true,
     fits_its_date<sprint_rules>, [](Occasion occasion) { return sprint_game(occasion.today); },
     [](const Game&, Occasion occasion) { return sprint_game(occasion.today); }},
    {Mode::Level, "level", msgid("Scramble"),
     msgid("The 2048 tile has shattered. Put it back together."), false,
     [](const Rules& rules, const Tags&) { return level_of(rules) != nullptr; },
     [](Occasion) { return level_game(1); }, same_again},
    {Mode::Scramble, "scramble", msgid("Random scramble"),
     msgid("A new Scramble each time, as hard as you like."), true,
     [](const Rules& rules, const Tags&) { return is_scramble(rules); },
     [](Occasion occasion) { return Game(usual_difficulty().rules(occasion.seed)); },
     with_new_seed},
    preset_row<Rules::flow>(Mode::Flow, "flow", msgid("Flow"),
                            msgid("New tiles land in front of you, so merges come fast.")),
    preset_row<Rules::standard>(Mode::Standard, "standard", msgid("Standard"),
                                msgid("Six faces, one new tile a move. Reach 2048.")),
    preset_row<Rules::hard>(Mode::Hard, "hard", msgid("Hard"),
                            msgid("Every twist brings two new tiles.")),
    preset_row<Rules::classic>(Mode::Classic, "classic", msgid("Classic"),
                               msgid("The original flat 4×4 game.")),
    preset_row<Rules::threes>(Mode::Trio, "threes", msgid("Trio"),
                              msgid("1 and 2 make 3, one cell at a time. Reach 768.")),
    preset_row<Rules::threes_cube>(Mode::TrioCube, "threes-cube", msgid("Trio cube"),
                                   msgid("1 and 2 make 3, on six faces. Reach 768.")),
    {Mode::Custom, "custom", msgid("Custom"), msgid("Any board, under your own rules."), true,
     [](const Rules&, const Tags&) { return true; },
     [](Occasion occasion) { return Game(Rules::standard(occasion.seed)); }, with_new_seed},
});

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
        rules.opening = usual_opening;
    }
    return rules;
}

GameKind kind_of(const Rules& rules, const Tags& tags) {
    const auto fits = [&](const ModeRow& row) { return row.fits(rules, tags); };
    GameKind kind{std::ranges::find_if(mode_rows, fits)->mode};
    if (kind.mode == Mode::Level) {
        kind.level = level_of(rules)->number;
    } else if (kind.mode == Mode::Daily || kind.mode == Mode::Sprint) {
        kind.date = parse_date(tags.daily);
    } else if (kind.mode == Mode::Puzzle) {
        const Game* puzzle = find_puzzle(tags.puzzle);
        kind.puzzle = puzzle != nullptr && puzzle->rules() == rules ? tags.puzzle : "";
    }
    return kind;
}

Game next_like(const Game& game, Occasion occasion) {
    return mode_row(kind_of(game).mode).next(game, occasion);
}

Game retry(const Game& game) {
    Tags tags = game.tags();
    tags.id.clear();
    return Game(game.rules(), std::move(tags));
}

Game level_game(int level) {
    return Game(find_level(std::clamp(level, 1, static_cast<int>(ladder().size())))->rules);
}

Game daily_game(Date date) { return Game(daily_scramble_rules(date), {.daily = date_text(date)}); }

Game sprint_game(Date date) { return Game(sprint_rules(date), {.daily = date_text(date)}); }

}  // namespace cube2048::progress

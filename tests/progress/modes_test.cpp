#include "app/progress/modes.hpp"

#include <gtest/gtest.h>

#include <set>

#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"

namespace cube2048::progress {
namespace {

using namespace std::chrono_literals;

constexpr Date new_year = 2026y / 1 / 1;

TEST(Modes, EachRowKnowsItsOwnGamesAndTheOnesThatFollow) {
    std::set<std::string_view> keys;
    for (const ModeRow& row : all_modes()) {
        SCOPED_TRACE(row.key);
        EXPECT_TRUE(keys.insert(row.key).second);
        const Game first =
            row.mode == Mode::Custom ? Game(Rules{.goal = 5}) : new_game(row.mode, {1, new_year});
        EXPECT_EQ(kind_of(first).mode, row.mode);
        const Game next = next_like(first, {2, new_year + std::chrono::days(1)});
        EXPECT_EQ(kind_of(next).mode, row.mode);
        EXPECT_TRUE(next.plies().empty());
        EXPECT_EQ(next.rules() == first.rules(), !row.has_scores);
    }
}

TEST(Modes, ALevelIsKnownByItsRulesAndSeed) {
    for (const LadderLevel& level : ladder()) {
        EXPECT_EQ(kind_of(level_game(level.number)).level, level.number);
    }
    Rules other = ladder().front().rules;
    other.seed += 1'000'000;
    EXPECT_EQ(kind_of(other, {}), GameKind{Mode::Scramble});
}

TEST(Modes, ATagAloneMakesNoPuzzle) {
    const Game& real = bundled_puzzles().back();
    EXPECT_EQ(kind_of(real).puzzle, real.tags().puzzle);
    Rules longer = real.rules();
    longer.move_limit = 99;
    Rules other_start = real.rules();
    other_start.start = bundled_puzzles().front().rules().start;
    for (const Rules& rules : {Rules{.shape = Shape::flat(3), .goal = 2}, longer, other_start}) {
        EXPECT_EQ(kind_of(rules, real.tags()).puzzle, "");
    }
}

TEST(Modes, ATagAloneMakesNoDailyGame) {
    for (const Game& game : {daily_scramble_game(new_year), sprint_game(new_year)}) {
        EXPECT_EQ(kind_of(game).date, new_year);
        EXPECT_FALSE(kind_of(game.rules(), {.daily = "2026-01-02"}).date);
    }
    for (const char* text : {"", "2026-02-30", "2026-1-1", "2026/01/01", "2026-01-01x"}) {
        EXPECT_FALSE(parse_date(text)) << text;
    }
}

TEST(Modes, ADateGivesTheSameSprintForEver) {
    const Game game = sprint_game(new_year);
    EXPECT_EQ(game.rules(), (Rules{.seed = 4790744185534632419U, .move_limit = 200}));
    EXPECT_EQ(game.tags().daily, "2026-01-01");
}

}  // namespace
}  // namespace cube2048::progress

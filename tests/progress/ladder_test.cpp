#include "app/progress/ladder.hpp"

#include <gtest/gtest.h>

#include "app/progress/scramble.hpp"
#include "cube2048/par.hpp"

namespace cube2048::progress {
namespace {

TEST(Ladder, ItsChaptersHoldEveryLevelInOrder) {
    int number = 0;
    for (int index = 0; const Chapter& chapter : chapters()) {
        EXPECT_GE(chapter.levels.size(), 5U) << chapter.name;
        for (const LadderLevel& level : chapter.levels) {
            EXPECT_EQ(level.number, ++number);
            EXPECT_EQ(level.chapter, index);
            EXPECT_EQ(find_level(number), &level);
            EXPECT_EQ(level_of(level.rules), &level);
        }
        ++index;
    }
    EXPECT_GE(number, 60);
    EXPECT_EQ(find_level(0), nullptr);
    EXPECT_EQ(find_level(number + 1), nullptr);
}

TEST(Ladder, OtherRulesOnALevelsSeedAreNotThatLevel) {
    Rules rules = ladder().back().rules;
    rules.goal = 10;
    EXPECT_EQ(level_of(rules), nullptr);
}

TEST(Ladder, EachLevelHasValidRulesAndItsOwnRisingLimits) {
    for (const LadderLevel& level : ladder()) {
        EXPECT_TRUE(level.rules.is_valid()) << level.number;
        EXPECT_LE(level.limits.par, level.limits.gold) << level.number;
        EXPECT_LT(level.limits.gold, level.limits.silver) << level.number;
        EXPECT_EQ(medal_limits(level.rules, 1), level.limits);
    }
}

TEST(Ladder, BeginsWithATwistAndASlideAndStaysShortForTenLevels) {
    EXPECT_EQ(ladder().front().limits.par, 2U);
    for (const LadderLevel& level : ladder().first(10)) {
        EXPECT_LE(level.limits.par, 8U) << level.number;
    }
}

// A change to the Scramble coach fails here: the stored par must stay a game that can be watched.
TEST(Ladder, StoredParsAreTheCoachsGames) {
    for (const LadderLevel& level : ladder()) {
        if (level.chapter == 0 || level.number % 5 == 2) {
            const Game game = par_game(level.rules, find_par(level.rules).value());
            EXPECT_TRUE(game.is_won()) << level.number;
            EXPECT_EQ(game.position().moves, level.limits.par) << level.number;
        }
    }
}

}  // namespace
}  // namespace cube2048::progress

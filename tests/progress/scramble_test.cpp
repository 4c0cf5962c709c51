#include "app/progress/scramble.hpp"

#include <gtest/gtest.h>

#include "cube2048/presets.hpp"

namespace cube2048::progress {
namespace {

using namespace std::chrono_literals;

constexpr Date a_monday = 2026y / 12 / 21;

TEST(DailyScramble, GetsHarderFromMondayToSunday) {
    for (int day = 1; day < 7; ++day) {
        const Date date = a_monday + std::chrono::days(day);
        EXPECT_GT(daily_scramble_rules(date).scramble,
                  daily_scramble_rules(date - std::chrono::days(1)).scramble);
    }
    const Rules next_week = daily_scramble_rules(a_monday + std::chrono::weeks(1));
    EXPECT_EQ(next_week.scramble, daily_scramble_rules(a_monday).scramble);
    EXPECT_NE(next_week.seed, daily_scramble_rules(a_monday).seed);
}

TEST(DailyScramble, NeverChanges) {
    EXPECT_EQ(daily_scramble_rules(a_monday), Rules::scrambled(4, 4, 13960240634241743172U));
    EXPECT_EQ(daily_scramble_rules(2026y / 12 / 27),
              Rules::scrambled(16, 12, 11695675372430279779U));
}

TEST(Difficulties, AreKnownByTheirRules) {
    for (const Difficulty& difficulty : difficulties()) {
        EXPECT_TRUE(difficulty.rules(9).is_valid());
        EXPECT_EQ(difficulty_of(difficulty.rules(9)), &difficulty);
    }
    EXPECT_EQ(usual_difficulty().rules(9), find_preset("scramble")->rules(9));
    EXPECT_EQ(difficulty_of(Rules()), nullptr);
}

TEST(ScrambleLimits, RiseWithThePar) {
    const Rules rules = usual_difficulty().rules(9);
    for (std::uint32_t par = 1; par <= 2000; ++par) {
        const MedalLimits limits = medal_limits(rules, par);
        ASSERT_EQ(limits.medal_for(par - 1), Medal::BeatPar);
        ASSERT_EQ(limits.medal_for(par), Medal::Gold);
        ASSERT_EQ(limits.medal_for(limits.gold + 1), Medal::Silver) << par;
        ASSERT_EQ(limits.medal_for(limits.silver + 1), Medal::Bronze);
    }
    EXPECT_EQ(medal_limits(rules, 0).medal_for(500), Medal::Gold);
}

}  // namespace
}  // namespace cube2048::progress

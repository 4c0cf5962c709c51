#include "app/progress/daily.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "app/progress/journey.hpp"
#include "cube2048/solver.hpp"
#include "tools/level_search/study.hpp"

namespace cube2048::levels {
namespace {

using progress::daily_rows;
using progress::daily_rules;
using std::chrono::days;

progress::Date date_of_row(std::size_t row) { return progress::first_daily + days(row); }

class DailiesOfAWeekday : public testing::TestWithParam<std::size_t> {};

TEST_P(DailiesOfAWeekday, AreProvedAgain) {
    for (std::size_t i = GetParam(); i < daily_rows().size(); i += 7) {
        const progress::DailyRow& row = daily_rows()[i];
        const Rules rules = daily_rules(date_of_row(i));
        const auto best = static_cast<int>(row.best);
        ASSERT_EQ(shortest_length(rules, best, default_solver_limit), best) << row.cells;
        const Study study = study_of(rules, best, 12).value();
        EXPECT_EQ(std::ranges::count(study.ideas, row.idea), 1) << row.cells;
        EXPECT_GT(study.traps, 0) << row.cells;
        EXPECT_TRUE(i == 0 || row.idea != daily_rows()[i - 1].idea) << row.cells;
        const std::chrono::weekday day(date_of_row(i));
        EXPECT_TRUE(day != std::chrono::Monday || (best <= 4 && rules.fittings.empty()));
        EXPECT_TRUE(day != std::chrono::Sunday || best >= 7);
    }
}

INSTANTIATE_TEST_SUITE_P(Dailies, DailiesOfAWeekday, testing::Range<std::size_t>(0, 7));

TEST(Dailies, AreWholeWeeksIntoTheYear2030AndLikeNoOtherLevel) {
    ASSERT_EQ(daily_rows().size() % 7, 0U);
    EXPECT_GE(date_of_row(daily_rows().size()), progress::parse_date("2030-01-01"));
    std::set<std::vector<int>> outlines;
    for (const progress::JourneyLevel& level : progress::journey()) {
        outlines.insert(outline_of(level.rules));
    }
    for (std::size_t i = 0; i < daily_rows().size(); ++i) {
        EXPECT_TRUE(outlines.insert(outline_of(daily_rules(date_of_row(i)))).second) << i;
    }
}

TEST(Dailies, GoOnTurnedAndMirroredWithTheSameBest) {
    for (std::size_t round = 1; round < 48; ++round) {
        const progress::Date date = date_of_row(round * daily_rows().size() + round);
        const Rules first = daily_rules(date_of_row(round));
        const auto best = static_cast<int>(progress::daily_row(date).best);
        EXPECT_NE(daily_rules(date), first);
        EXPECT_EQ(outline_of(daily_rules(date)), outline_of(first));
        EXPECT_EQ(shortest_length(daily_rules(date), best, default_solver_limit), best);
    }
    EXPECT_TRUE(daily_rules(*progress::parse_date("1970-01-01")).is_valid());
}

/// Links and results name a daily by its date.
TEST(Dailies, NeverChange) {
    std::uint64_t sum = 0;
    for (std::size_t day = 0; day < 3000; ++day) {
        const Rules rules = daily_rules(date_of_row(day));
        for (int i = 0; i < rules.shape.cell_count(); ++i) {
            sum = draw(sum, 8 * rules.start[i] + static_cast<int>(rules.fittings[Cell(i)]));
        }
    }
    EXPECT_EQ(sum, 151810908810674694U);
}

}  // namespace
}  // namespace cube2048::levels

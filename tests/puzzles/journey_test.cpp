#include "app/progress/journey.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "app/progress/modes.hpp"
#include "cube2048/exact_coach.hpp"
#include "cube2048/record.hpp"
#include "tools/level_search/level_ideas.hpp"
#include "tools/level_search/study.hpp"

namespace cube2048::levels {
namespace {

using progress::journey;
using progress::JourneyLevel;

/// Throws unless the level's best is its shortest length, and it has few such solutions.
Study proved(const JourneyLevel& level) {
    const int length =
        shortest_length(level.rules, static_cast<int>(level.best), default_solver_limit).value();
    EXPECT_EQ(length, level.best) << level.number;
    return study_of(level.rules, length, 100).value();
}

bool share_a_solution(const Study& one, const Study& other) {
    return std::ranges::any_of(one.lines, [&](const Line& line) {
        return std::ranges::count(other.lines, tokens_of(line), tokens_of) > 0;
    });
}

class JourneyChapters : public testing::TestWithParam<std::size_t> {};

TEST_P(JourneyChapters, EveryLevelIsProvedAgain) {
    const auto levels = progress::journey_chapters()[GetParam()].levels;
    const JourneyLevel* before = progress::find_journey_level(levels.front().number - 1);
    Study last = before == nullptr ? Study() : proved(*before);
    std::size_t with_traps = 0;
    for (const JourneyLevel& level : levels) {
        SCOPED_TRACE(testing::Message() << "level " << level.number);
        Game game(level.rules);
        for (const Move token : level.solution) {
            ASSERT_FALSE(game.play(token));
        }
        EXPECT_TRUE(game.is_won());

        Study study = proved(level);
        EXPECT_EQ(std::ranges::count(study.ideas, level.row.idea), 1) << level.row.idea;
        EXPECT_TRUE(every_fitting_matters(level.rules, study));
        EXPECT_FALSE(share_a_solution(study, last));
        EXPECT_EQ(exact_hint(Game(level.rules)).value().way.status, Way::Status::Shortest);
        with_traps += study.traps > 0 ? 1 : 0;
        last = std::move(study);
    }
    EXPECT_TRUE(GetParam() == 0 || 2 * with_traps > levels.size()) << with_traps;
}

INSTANTIATE_TEST_SUITE_P(Journey, JourneyChapters, testing::Range<std::size_t>(0, 8));

TEST(Journey, ItsLevelsAreAllDifferentAndNeedEveryTile) {
    ASSERT_EQ(journey().size(), 96U);
    std::map<std::vector<int>, int> outlines;
    std::set<std::string> names;
    for (const JourneyLevel& level : journey()) {
        const auto [first, is_new] = outlines.try_emplace(outline_of(level.rules), level.number);
        EXPECT_TRUE(is_new) << level.number << " is like " << first->second;
        EXPECT_TRUE(names.insert(level.row.name).second) << level.row.name;
        std::uint64_t sum = 0;
        for (const Rank rank : level.rules.start) {
            sum += value_of_tile(Tiles::Twos, rank);
        }
        EXPECT_EQ(sum, 2048U) << level.number;
    }
}

TEST(Journey, ALevelIsKnownAgainFromItsRecord) {
    for (const JourneyLevel& level : journey()) {
        EXPECT_EQ(progress::kind_of(read_record(write_record(Game(level.rules)))),
                  (progress::GameKind{progress::Mode::Journey, level.number}));
    }
}

/// Results name a level by its number, so these must stay as they are.
TEST(Journey, ItsPositionsNeverChange) {
    std::uint64_t sum = 0;
    for (const JourneyLevel& level : journey().first(96)) {
        for (int i = 0; i < level.rules.shape.cell_count(); ++i) {
            sum = draw(sum,
                       8 * level.rules.start[i] + static_cast<int>(level.rules.fittings[Cell(i)]));
        }
    }
    EXPECT_EQ(sum, 12064526345406653274U);
}

Study study_at(std::string_view cells) {
    const Rules rules = progress::journey_rules(3, cells);
    return study_of(rules, shortest_length(rules, 10, default_solver_limit).value(), 5000).value();
}

TEST(LevelStudy, AnIdeaCountsOnlyIfEverySolutionHasIt) {
    // The 512s could merge at once, but then the twist would carry their sum away.
    EXPECT_EQ(std::ranges::count(study_at("3:1024 26:512 25:512").ideas, "wait"), 1);
    // Here the merge may come first.
    EXPECT_EQ(std::ranges::count(study_at("10:1024 18:512 20:512").ideas, "wait"), 0);
    EXPECT_EQ(std::ranges::count(study_at("6:1024 13:1024* 20:X").ideas, "stone-stop"), 1);
}

TEST(LevelStudy, AStoneOutOfTheWayDoesNotMatter) {
    const auto matters = [](std::string_view cells) {
        return every_fitting_matters(progress::journey_rules(3, cells), study_at(cells));
    };
    EXPECT_FALSE(matters("18:1024 20:1024 49:X"));
    EXPECT_TRUE(matters("18:1024 20:1024 19:X"));
}

TEST(LevelStudy, AMirrorImageWithOtherValuesHasTheSameOutline) {
    const auto outline = [](std::string_view cells) {
        return outline_of(progress::journey_rules(3, cells));
    };
    EXPECT_EQ(outline("18:512 19:512* 0:1024"), outline("20:4 19:4* 2:8"));
    EXPECT_NE(outline("18:512 19:512* 0:1024"), outline("18:512* 19:512 0:1024"));
}

}  // namespace
}  // namespace cube2048::levels

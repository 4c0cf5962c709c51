#include "app/wording/luck.hpp"

#include <gtest/gtest.h>

#include "cube2048/record.hpp"
#include "cube2048/selfplay.hpp"

namespace cube2048 {

namespace {

TEST(Luck, APlanCanBeBlockedOnlyWhereANewTileFitsBetweenItsPair) {
    const Plan plan{.line = {Move::slide(Direction::Down), Move::slide(Direction::Left)}};
    const auto is_at_risk = [&](const std::string& record) {
        const Game game = read_record(record);
        return can_be_blocked(game.rules(), game.position(), plan);
    };
    EXPECT_TRUE(is_at_risk("start: 64 . . . . . . . 64"));
    EXPECT_FALSE(is_at_risk("start: 64 . . . . . . 64 ."));
    EXPECT_FALSE(is_at_risk("start: 64 . . . . . . . 64\nspawn: none"));
}

TEST(Luck, IsBadInSomeScramblesAndNeverWithNoNewTiles) {
    std::uint32_t blocked = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        for (const Spawn spawn : {Spawn::Anywhere, Spawn::None}) {
            Rules rules = Rules::scrambled(16, 0, seed);
            rules.spawn = spawn;
            Game game(rules);
            play_on(game, Coach(rules), Level::Baseline, 60);
            const BadLuck luck = bad_luck_in(game);
            EXPECT_TRUE(spawn != Spawn::None || luck.count == 0);
            blocked += luck.count;
        }
    }
    EXPECT_GT(blocked, 0U);
}

}  // namespace

}  // namespace cube2048

#include "cube2048/coach.hpp"

#include <gtest/gtest.h>

#include "cube2048/bench.hpp"
#include "cube2048/options.hpp"
#include "cube2048/parallel.hpp"
#include "cube2048/selfplay.hpp"
#include "engine/coach/moves/mover.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

constexpr std::array every_level{Level::Baseline, Level::Fast, Level::Strong};

TEST(Coach, GivesALegalMoveByTheFewestTurnsOnEveryBoard) {
    Random random(1);
    for (const Shape shape : all_shapes) {
        for (Rules rules : every_merge_option(shape)) {
            rules.spawn = static_cast<Spawn>(random() % 3);
            rules.twist_tiles = static_cast<int>(random() % (max_twist_tiles + 1));
            const Coach coach(rules);
            for (const Level level : every_level) {
                Position position = random_position(shape, random);
                const std::optional<Advice> advice = coach.advise(position, level);
                ASSERT_EQ(advice.has_value(), !every_ply(rules, position).empty());
                if (!advice) {
                    continue;
                }
                const Face front = advice->hold.to_body(Face::Front);
                const std::size_t fewest = front == position.hold.to_body(Face::Front)  ? 0
                                           : front == position.hold.to_body(Face::Back) ? 2
                                                                                        : 1;
                EXPECT_EQ(advice->turns.size(), fewest);
                for (const Move turn : advice->turns) {
                    ASSERT_FALSE(play(rules, position, turn));
                }
                EXPECT_EQ(position.hold, advice->hold);
                EXPECT_FALSE(play(rules, position, advice->move));
            }
        }
    }
}

TEST(Coach, CopesWithABoardFullOfTheLargestTiles) {
    for (const Shape shape : {Shape::cube(Shape::max_cube), Shape::flat(4), Shape::flat(8)}) {
        Game game({.shape = shape,
                   .merge = MergeRule::Chain,
                   .move_limit = 6,
                   .start = std::vector<Rank>(shape.cell_count(), max_set_rank)});
        play_on(game, Coach(game.rules()), Level::Strong, max_moves);
        EXPECT_EQ(game.position().moves, 6);
        EXPECT_GT(game.position().top, max_set_rank);
    }
}

TEST(Coach, IsBlindToTheSeedAndTheComingTiles) {
    for (const auto preset : {Rules::hard, Rules::classic}) {
        Game game(preset(1));
        const Coach coach(game.rules());
        const Coach stranger(preset(2));
        for (int move = 0; move < 12; ++move) {
            // The count of tiles dealt is what says which draw comes next.
            Position elsewhere = game.position();
            elsewhere.dealt += 1000;
            const Level level = every_level[move % every_level.size()];
            const Advice advice = *coach.advise(game.position(), level);
            ASSERT_EQ(stranger.advise(elsewhere, level), advice);
            follow(game, advice);
        }
    }
}

TEST(Coach, KeepsMergingUnderEveryOption) {
    const std::vector<std::pair<const char*, const char*>> options{
        {"board", "cube 2"},  {"board", "cube 5"},  {"board", "flat 8"}, {"spawn", "front"},
        {"twist-tiles", "0"}, {"twist-tiles", "3"}, {"merge", "chain"},  {"four-chance", "100"}};
    for (const auto& [key, value] : options) {
        RulesBuilder builder;
        builder.set(key, value);
        Game game(builder.build());
        play_on(game, Coach(game.rules()), Level::Fast, 200);
        EXPECT_GE(game.position().top, 6) << key << ": " << value;
    }
}

TEST(Coach, OutlastsTheBaselineUnderHardRules) {
    Game baseline(Rules::hard(3));
    Game fast = baseline;
    const Coach coach(fast.rules());
    play_on(baseline, coach, Level::Baseline, 5000);
    play_on(fast, coach, Level::Fast, 5000);
    EXPECT_TRUE(baseline.is_over());
    EXPECT_FALSE(fast.is_over());
}

TEST(Coach, SpendsTheLastMoveOfASprintOnTheMostPoints) {
    Random random(2);
    for (const Shape shape : {Shape::cube(3), Shape::flat(4), Shape::flat(5)}) {
        const Rules rules{.shape = shape, .move_limit = 200};
        const Coach coach(rules);
        for (int trial = 0; trial < 30; ++trial) {
            Position position = random_position(shape, random, 11);
            position.moves = 199;
            const auto score_after = [&](Ply ply) {
                Position after = position;
                replay(rules, after, ply);
                return after.score;
            };
            const Advice advice = *coach.advise(position, Level::Strong);
            for (const Ply ply : every_ply(rules, position)) {
                ASSERT_GE(score_after({advice.move, advice.hold}), score_after(ply));
            }
        }
    }
}

TEST(Coach, GivesReasonsThatHold) {
    Game game(Rules::hard(4));
    const Coach coach(game.rules());
    const coach::Mover mover(game.rules());
    std::array<int, 3> seen{};
    for (int move = 0; move < 150; ++move) {
        const Advice advice = *coach.advise(game.position(), Level::Strong);
        const Reason reason = advice.reason;
        Position after = game.position();
        after.hold = advice.hold;
        Events events;
        play_without_dealing(game.rules(), after, advice.move, &events);
        if (reason.kind == Reason::Kind::MergesNow) {
            EXPECT_EQ(reason.count, std::ssize(events.merges));
            EXPECT_EQ(reason.face, advice.hold.to_body(Face::Front));
        } else if (reason.kind == Reason::Kind::SetsUpMerges) {
            EXPECT_EQ(reason.count, mover.merges_waiting(after.board, reason.face));
        }
        EXPECT_EQ(events.merges.empty(), reason.kind != Reason::Kind::MergesNow);
        ++seen[std::min(static_cast<int>(reason.kind), 2)];
        follow(game, advice);
    }
    EXPECT_GT(std::ranges::min(seen), 0);
}

TEST(Coach, NamesFacesAsThePlayerHoldsThem) {
    Advice advice{.reason = {Reason::Kind::SetsUpMerges, 2, Face::Up}};
    EXPECT_EQ(describe(advice, Shape::cube(3)), "sets up two merges on the top face");
    advice.hold = Hold().facing(Face::Up);
    advice.reason.count = 1;
    EXPECT_EQ(describe(advice, Shape::cube(3)), "sets up one merge on the front face");
    EXPECT_EQ(describe(advice, Shape::flat(4)), "sets up one merge");
}

TEST(Coach, GivesNothingWhenStoppedOrOutOfMoves) {
    const Rules rules{.move_limit = 5};
    const Coach coach(rules);
    Position position = opening(rules);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(coach.advise(position, Level::Strong, stop.get_token()));
    position.moves = 5;
    EXPECT_FALSE(coach.advise(position, Level::Strong));
}

TEST(Coach, RefusesRulesOutOfRange) {
    EXPECT_THROW(Coach({.shape = Shape::cube(9)}), std::invalid_argument);
}

TEST(Coach, PlaysTheSameGamesOnManyThreads) {
    for (const auto preset : {Rules::standard, Rules::classic}) {
        const Coach coach(preset(0));
        const auto play_all = [&](unsigned threads) {
            std::vector<Position> ends(6);
            for_each_index(ends.size(), threads, [&](std::size_t seed) {
                Game game(preset(seed));
                play_on(game, coach, Level::Fast, 60);
                ends[seed] = game.position();
            });
            return ends;
        };
        EXPECT_EQ(play_all(4), play_all(1));
    }
}

TEST(Parallel, PassesOnWhatAJobThrows) {
    const auto job = [](std::size_t index) {
        if (index == 50) {
            throw std::out_of_range("one job fails");
        }
    };
    EXPECT_THROW(for_each_index(100, 3, job), std::out_of_range);
}

// A change that is meant to alter the search updates this figure, and the one in the docs.
TEST(Bench, NodeSignatureIsPinned) {
    std::uint64_t signature = 0;
    for (const BenchRun& run : bench_runs()) {
        signature += run.nodes();
    }
    EXPECT_EQ(signature, 15'361'056);
}

}  // namespace
}  // namespace cube2048::coach_testing

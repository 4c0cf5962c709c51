#include <gtest/gtest.h>

#include <map>

#include "app/progress/puzzles.hpp"
#include "app/wording/lesson_text.hpp"
#include "cube2048/selfplay.hpp"
#include "cube2048/solver.hpp"
#include "tests/teacher/setting.hpp"

namespace cube2048::coach_testing {
namespace {

using Aim = Plan::Aim;

/// Plays each plan's line and holds the plan to what happens.
class PlanChecker {
public:
    explicit PlanChecker(const Rules& rules) : rules_(rules), teacher_(rules) {}

    void check(const Position& position, const Advice& advice) {
        const Plan plan = teacher_.plan(position, advice);
        ++aims[plan.aim];
        const std::vector<Move> opening = tokens_of(advice);
        ASSERT_GE(plan.line.size(), opening.size());
        ASSERT_TRUE(std::equal(opening.begin(), opening.end(), plan.line.begin()));
        ASSERT_FALSE(plan.tiles.empty());

        const Rehearsed moved = rehearse(rules_, position, opening);
        for (const Plan::Trip tile : plan.tiles) {
            EXPECT_EQ(position.board[tile.from], tile.rank);
            EXPECT_EQ(moved.place_of(tile.from), tile.to);
            EXPECT_NE(std::ranges::find(plan.lit, tile.from), plan.lit.end());
        }
        EXPECT_NE(std::ranges::find(plan.look, plan.tiles[0].from), plan.look.end());
        if (plan.anchor) {
            EXPECT_EQ(plan.anchor->rank, position.top);
            EXPECT_EQ(moved.place_of(plan.anchor->cell), plan.anchor->cell);
            EXPECT_EQ(moved.position.board[plan.anchor->cell], position.top);
        }
        if (plan.aim <= Aim::Prepares) {
            check_merging(position, plan);
        } else {
            check_placing(position, plan);
        }

        const std::string text = plan_text(english_, rules_, position, plan, position.hold);
        EXPECT_NE(text.find(' ' + tile_label(rules_.tiles, plan.tiles[0].rank)), std::string::npos)
            << text;
        EXPECT_LE(text.size(), 115) << text;
    }

    /// With tiles of few values, so that many match, and with moves good and bad.
    void check_random_positions(int count) {
        Random random(rules_.shape.cell_count());
        const Coach coach(rules_);
        for (int tried = 0; tried < count && !testing::Test::HasFailure(); ++tried) {
            const Position position = random_position(rules_.shape, random, 11);
            const Level level = tried % 4 == 0 ? Level::Baseline : Level::Fast;
            if (const auto advice = coach.advise(position, level); advice && position.top > 0) {
                check(position, *advice);
            }
        }
    }

    /// Follows the coach, but for one move in three.
    void check_game(std::uint32_t length, Level level) {
        Random random(rules_.seed);
        const Coach coach(rules_);
        Game game(rules_);
        while (game.position().moves < length && !game.is_over() && !game.is_won()) {
            const Advice advice = *coach.advise(game.position(), level);
            check(game.position(), advice);
            if (random() % 3 == 0) {
                play_in_hold(game, random_ply(game, random));
            } else {
                follow(game, advice);
            }
        }
    }

    std::map<Aim, int> aims;

private:
    void check_merging(const Position& position, const Plan& plan) const {
        ASSERT_EQ(plan.tiles.size(), 2);
        const Plan::Trip first = plan.tiles[0];
        const Plan::Trip second = plan.tiles[1];
        const Rehearsed end = rehearse(rules_, position, plan.line);
        const Rehearsed last_but_one =
            rehearse(rules_, position, {plan.line.begin(), plan.line.end() - 1});
        ASSERT_FALSE(end.was_refused);
        EXPECT_FALSE(last_but_one.has_joined(first.from, second.from));
        EXPECT_TRUE(end.has_joined(first.from, second.from));

        ASSERT_EQ(plan.merges.size(), end.last.merges.size());
        EXPECT_EQ(plan.merges[0].made.cell, end.place_of(first.from));
        for (const Plan::Merge& merge : plan.merges) {
            std::uint64_t sum = 0;
            for (const Tile part : merge.parts) {
                EXPECT_EQ(last_but_one.position.board[part.cell], part.rank);
                sum += value_of_tile(rules_.tiles, part.rank);
            }
            EXPECT_EQ(sum, value_of_tile(rules_.tiles, merge.made.rank));
            EXPECT_NE(std::ranges::find(end.last.merges, merge.made), end.last.merges.end());
        }

        const std::uint32_t moves = end.position.moves - position.moves;
        const bool shifts = first.from != first.to;
        const bool was_ready = can_join(rules_, position, first.from, second.from);
        EXPECT_EQ(plan.aim == Aim::Merges, moves == 1);
        EXPECT_EQ(plan.aim == Aim::LinesUp, moves == 2 && !was_ready && shifts);
        EXPECT_EQ(plan.aim == Aim::ClearsWay,
                  moves == 2 && !was_ready && !shifts && second.from == second.to);
        EXPECT_TRUE(plan.aim != Aim::Approaches || (moves > 2 && !was_ready && shifts));
    }

    void check_placing(const Position& position, const Plan& plan) const {
        const Plan::Trip first = plan.tiles[0];
        EXPECT_TRUE(plan.merges.empty());
        EXPECT_EQ(rehearse(rules_, position, plan.line).position.score, position.score);
        EXPECT_EQ(plan.aim == Aim::Keeps, first.from == first.to);
        if (plan.aim == Aim::Gathers) {
            EXPECT_TRUE(touch(rules_.shape, first.to, plan.tiles.at(1).to));
        } else {
            EXPECT_EQ(first.rank, position.top);
        }
    }

    Rules rules_;
    Teacher teacher_;
    Translator english_;
};

TEST(Plans, HoldOnEveryBoardUnderEveryMergeRule) {
    for (const Shape shape : all_shapes) {
        for (const Rules& rules : every_merge_option(shape)) {
            PlanChecker checker(rules);
            checker.check_random_positions(shape.size <= 4 ? 100 : 25);
            EXPECT_GT(checker.aims[Aim::Merges], 0);
        }
    }
}

TEST(Plans, HoldThroughGamesOfEveryKindAndTakeEveryAim) {
    std::map<Aim, int> aims;
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        for (const Rules& rules :
             {Rules::standard(seed), Rules::flow(seed), Rules::classic(seed),
              Rules::scrambled(16, 12, seed),
              Rules{.shape = Shape::flat(4), .seed = seed, .scramble = 8},
              Rules{.shape = Shape::cube(2), .seed = seed, .move_limit = 30},
              Rules{.seed = seed, .spawn = Spawn::None, .move_limit = 12, .opening = 6}}) {
            PlanChecker checker(rules);
            checker.check_game(150, rules.shape.is_cube() ? Level::Strong : Level::Fast);
            aims.merge(checker.aims);
        }
    }
    EXPECT_EQ(aims.size(), static_cast<std::size_t>(Aim::Waits));
}

TEST(Plans, InAPuzzleFollowAShortestSolution) {
    for (const char* name : {"03", "12", "25", "40"}) {
        const Rules rules = progress::find_puzzle(name)->rules();
        PlanChecker checker(rules);
        const Coach coach(rules);
        for (Game game(rules); !game.is_won();) {
            const Advice advice = *coach.advise(game.position(), Level::Strong);
            checker.check(game.position(), advice);
            const Plan plan = Teacher(rules).plan(game.position(), advice);
            const Position end = rehearse(rules, game.position(), plan.line).position;
            const Solution rest = solve(rules, end);
            ASSERT_EQ(rest.status, Solution::Status::Solved);
            EXPECT_EQ(end.moves - game.position().moves + rest.length, plan.reason.count);
            follow(game, advice);
        }
    }
}

TEST(Plans, AnEmptyCubeHasNoTileToName) {
    const Game game(set_up(Rules::standard(), {}));
    const Advice advice = *Coach(game.rules()).advise(game.position(), Level::Strong);
    const Plan plan = Teacher(game.rules()).plan(game.position(), advice);
    EXPECT_EQ(plan.aim, Aim::Waits);
    EXPECT_EQ(plan.line, tokens_of(advice));
}

TEST(Plans, AdviceThatCannotBeFollowedIsAnError) {
    const Game game = game_from("board: flat 3\nstart: 2 . . . . . . . .");
    const Teacher teacher(game.rules());
    for (const Move move :
         {Move::slide(Direction::Left), Move::twist(Axis::X, 0, Spin::Clockwise)}) {
        EXPECT_THROW(teacher.plan(game.position(), {.move = move}), std::invalid_argument);
    }
}

}  // namespace
}  // namespace cube2048::coach_testing

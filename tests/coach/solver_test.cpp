#include "cube2048/solver.hpp"

#include <gtest/gtest.h>

#include "tests/coach/puzzle_maker.hpp"

namespace cube2048::coach_testing {
namespace {

using Status = Solution::Status;

/// Tries every line of play with the plain engine.
bool can_win_within(const Rules& rules, const Position& position, int moves) {
    if (is_won(rules, position) || moves == 0) {
        return is_won(rules, position);
    }
    return std::ranges::any_of(every_ply(rules, position), [&](Ply ply) {
        Position after = position;
        replay(rules, after, ply);
        return can_win_within(rules, after, moves - 1);
    });
}

/// A corner and the centre of the opposite face, four moves from merging.
Rules far_pair() {
    return set_up({.spawn = Spawn::None, .goal = 3},
                  {{{Face::Front, 0, 0}, 2}, {{Face::Back, 1, 1}, 2}});
}

TEST(Solver, AgreesWithTryingEveryLine) {
    Random random(1);
    int solved = 0;
    int unsolved = 0;
    for (const Shape shape : {Shape::cube(2), Shape::cube(3), Shape::flat(3), Shape::flat(4)}) {
        for (Rules rules : every_merge_option(shape)) {
            rules.spawn = Spawn::None;
            rules.goal = 4;
            rules.move_limit = shape.is_cube() ? 3 : 5;
            for (int trial = 0; trial < 4; ++trial) {
                rules.start.assign(shape.cell_count(), no_tile);
                for (int tile = 0; tile < 5; ++tile) {
                    rules.start[random() % shape.cell_count()] =
                        static_cast<Rank>(1 + random() % 3);
                }
                Game game(rules);
                const Solution solution = solve(rules, game.position());
                if (solution.status == Status::NoSolution) {
                    ++unsolved;
                    ASSERT_FALSE(can_win_within(rules, game.position(), *rules.move_limit));
                    continue;
                }
                ++solved;
                ASSERT_FALSE(can_win_within(rules, game.position(), solution.length - 1));
                play_tokens(game, solution.tokens);
                ASSERT_TRUE(game.is_won());
                ASSERT_EQ(game.position().moves, solution.length);
            }
        }
    }
    EXPECT_GT(std::min(solved, unsolved), 10);
}

TEST(Solver, SpellsItsSolutionFromTheCurrentHold) {
    Game game(far_pair());
    game.play(Move::turn(Axis::X, Spin::Clockwise));
    play_tokens(game, solve(game.rules(), game.position()).tokens);
    EXPECT_TRUE(game.is_won());
    EXPECT_EQ(game.position().moves, 4);
}

TEST(Solver, NeedsNoMoveOnceTheGoalIsMade) {
    Rules rules = far_pair();
    rules.goal = 2;
    const Solution solution = solve(rules, opening(rules));
    EXPECT_EQ(solution.status, Status::Solved);
    EXPECT_EQ(solution.length, 0);
}

TEST(Solver, KnowsAtOnceWhenTheTilesAreTooFew) {
    Rules rules = far_pair();
    rules.goal = 4;
    EXPECT_EQ(solve(rules, opening(rules), 1).status, Status::NoSolution);
}

TEST(Solver, RunsOutOfPositionsOnABoardThatCanNeverWin) {
    // One gap lets the tiles move, but the corner pair never meets.
    Rules rules{.shape = Shape::flat(3), .spawn = Spawn::None, .goal = 10};
    rules.start = {9, 1, 2, 3, 4, 5, 6, 0, 9};
    EXPECT_EQ(solve(rules, opening(rules), 100'000).status, Status::NoSolution);
}

TEST(Solver, ProvesTheLengthsThatTheRulesGiveForFittings) {
    const auto shortest = [](const Game& game) {
        const Solution solution = solve(game.rules(), game.position());
        EXPECT_NE(solution.status, Status::LimitReached);
        return solution.status == Status::Solved ? std::optional(solution.length) : std::nullopt;
    };
    EXPECT_EQ(shortest(cube_with({{6, "1024"}, {13, "1024*"}, {20, "X"}})), 5);
    EXPECT_EQ(shortest(cube_with({{6, "1024"}, {13, "1024*"}})), std::nullopt);
    EXPECT_EQ(shortest(cube_with({{12, "512"}, {13, "1024*"}, {16, "512"}})), 6);
    EXPECT_EQ(shortest(cube_with({{12, "512"}, {13, "1024"}, {16, "512"}})), 3);
    EXPECT_EQ(shortest(cube_with({{1, "1024"}, {11, "512"}, {22, "512!"}})), 8);
    EXPECT_EQ(shortest(cube_with({{1, "1024"}, {11, "512"}, {22, "512"}})), 5);
}

TEST(Solver, ProvesScramblesOfEightPiecesAndReportsItsProgress) {
    int moves = 0;
    std::uint64_t reports = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Game game(Rules{.seed = seed, .spawn = Spawn::None, .opening = 0, .scramble = 8});
        const Solution solution = solve(game.rules(), game.position(), default_solver_limit, {},
                                        [&](std::uint64_t) { ++reports; });
        play_tokens(game, solution.tokens);
        EXPECT_TRUE(game.is_won());
        moves += solution.length;
    }
    EXPECT_EQ(moves, 81);
    EXPECT_GT(reports, 0);
}

TEST(Solver, TellsItsLimitAndAStopFromNoSolution) {
    const Rules rules = far_pair();
    const Solution limited = solve(rules, opening(rules), 3);
    EXPECT_EQ(limited.status, Status::LimitReached);
    EXPECT_EQ(limited.positions, 3);

    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(solve(rules, opening(rules), 1000, stop.get_token()).status, Status::Stopped);
}

}  // namespace
}  // namespace cube2048::coach_testing

// The solver beside a plain breadth-first search, on seeded positions of every kind.
#include "tests/coach/plain_search.hpp"
#include "tests/coach/puzzle_maker.hpp"

namespace cube2048::coach_testing {
namespace {

class SolverAndOracle : public testing::Test {
protected:
    void compare(const Rules& base, Recipe recipe, int positions) {
        for (int i = 0; i < positions && !HasFailure(); ++i) {
            compare(Game(random_puzzle(base, recipe, random_)));
        }
    }

    /// Neither answer may be so rare that it goes untested.
    void expect_both_answers(int least) const {
        EXPECT_GE(solved_, least);
        EXPECT_GE(unsolved_, least);
    }

private:
    void compare(Game game) {
        const Rules& rules = game.rules();
        const Solution solution = solve(rules, game.position());
        const bool is_solved = solution.status == Solution::Status::Solved;
        // Given the solver's length, the oracle finds any shorter line and wastes no time on
        // longer.
        const int most =
            is_solved ? solution.length : static_cast<int>(rules.move_limit.value_or(max_moves));
        const Solution plain = plain_search(rules, game.position(), most);
        ASSERT_EQ(solution.status, plain.status) << write_record(game);
        ++(is_solved ? solved_ : unsolved_);
        if (is_solved) {
            ASSERT_EQ(solution.length, plain.length) << write_record(game);
            play_tokens(game, solution.tokens);
            ASSERT_TRUE(game.is_won()) << write_record(game);
            ASSERT_EQ(game.position().moves, solution.length);
        }
    }

    Random random_{1};
    int solved_ = 0;
    int unsolved_ = 0;
};

/// The shape under every rule of merging, with a goal four merges above the smallest tile.
std::vector<Rules> every_rule(Shape shape, std::optional<std::uint32_t> move_limit) {
    std::vector<Rules> all = every_merge_option(shape);
    all.push_back({.shape = shape, .tiles = Tiles::Threes});
    for (Rules& rules : all) {
        rules.goal = 5;
        rules.move_limit = move_limit;
    }
    return all;
}

TEST_F(SolverAndOracle, AgreeOnEveryBoardUnderEveryRule) {
    for (const Shape shape : all_shapes) {
        for (const Rules& rules : every_rule(shape, !shape.is_cube()  ? 6
                                                    : shape.size <= 3 ? 4
                                                                      : 3)) {
            compare(rules, {.pieces = 3, .extras = 2}, 20);
            compare(rules, {.pieces = 5, .extras = 1, .faces = 2}, 10);
        }
    }
    expect_both_answers(250);
}

TEST_F(SolverAndOracle, AgreeWhenTheGoalNeedsOnlySomeOfTheTiles) {
    for (const Shape shape : {Shape::cube(2), Shape::cube(3)}) {
        compare({.shape = shape, .goal = 7, .move_limit = 4}, {.pieces = 3, .extras = 5}, 300);
    }
    expect_both_answers(100);
}

TEST_F(SolverAndOracle, AgreeOnCrowdedFacesAndFullCubes) {
    for (const Rules& rules : every_rule(Shape::cube(2), 4)) {
        compare(rules, {.pieces = 6, .extras = 40}, 40);
        compare(rules, {.pieces = 6, .faces = 2}, 20);
    }
    compare({.shape = Shape::flat(3), .goal = 5}, {.pieces = 9}, 200);
    compare({.shape = Shape::flat(4), .goal = 5, .move_limit = 7}, {.pieces = 14}, 50);
    expect_both_answers(100);
}

TEST_F(SolverAndOracle, AgreeOnLongLines) {
    const Recipe ladder{.pieces = 8, .faces = 1, .is_ladder = true};
    compare({.shape = Shape::flat(3)}, ladder, 150);
    compare({.shape = Shape::flat(4), .move_limit = 11}, ladder, 100);
    compare({.move_limit = 9}, ladder, 40);
    expect_both_answers(50);
}

TEST_F(SolverAndOracle, AgreeAmongFittings) {
    for (const Shape shape : all_shapes) {
        const std::uint32_t limit = !shape.is_cube() ? 8 : shape.size <= 3 ? 4 : 3;
        compare({.shape = shape, .goal = 5, .move_limit = limit},
                {.pieces = 3, .extras = 2, .fittings = 3, .faces = 3}, 80);
    }
    expect_both_answers(150);
}

TEST_F(SolverAndOracle, AgreeAmongFittingsThatNoNumberOfMovesWins) {
    compare({.shape = Shape::flat(4), .goal = 5}, {.pieces = 4, .extras = 1, .fittings = 4}, 400);
    compare({.shape = Shape::flat(3), .goal = 5}, {.pieces = 4, .fittings = 6}, 400);
    compare({.goal = 5}, {.pieces = 2, .fittings = 1}, 60);
    expect_both_answers(100);
}

}  // namespace
}  // namespace cube2048::coach_testing

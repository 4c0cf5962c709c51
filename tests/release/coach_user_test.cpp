// Written against the first release's headers. If it no longer compiles, mend the headers.
#include <gtest/gtest.h>

#include <cube2048/coach.hpp>
#include <cube2048/review.hpp>
#include <cube2048/selfplay.hpp>
#include <cube2048/solver.hpp>

namespace {

using namespace cube2048;
using Kind = Reason::Kind;
using Status = Solution::Status;

static_assert(Level{0} == Level::Baseline && Level{1} == Level::Fast && Level{2} == Level::Strong);
static_assert(Kind{0} == Kind::MergesNow && Kind{1} == Kind::SetsUpMerges &&
              Kind{2} == Kind::WorksTowardsMerges && Kind{3} == Kind::Repositions &&
              Kind{4} == Kind::SolvesPuzzle && Kind{5} == Kind::GoalOutOfReach);
static_assert(Status{0} == Status::Solved && Status{1} == Status::NoSolution &&
              Status{2} == Status::LimitReached && Status{3} == Status::Stopped);
static_assert(all_grades == std::array{Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake,
                                       Grade::Blunder});
static_assert(Grade{0} == Grade::Best && Grade{4} == Grade::Blunder);
static_assert(default_solver_limit >= 2'000'000);

Rules two_move_puzzle() {
    return {.shape = Shape::flat(3),
            .spawn = Spawn::None,
            .goal = 3,
            .move_limit = 2,
            .start = {1, 1, 0, 2, 0, 0, 0, 0, 0}};
}

std::stop_token stopped() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

TEST(ReleasedHeaders, AdviceCanBeFollowed) {
    Game game(Rules::standard(42));
    const Coach coach(game.rules());
    const std::optional<Advice> given = Coach(coach).advise(game.position(), Level::Strong);
    const Advice advice = given.value_or(Advice{});
    const auto& [turns, move, hold, reason, nodes] = advice;
    const auto [kind, count, face] = reason;
    EXPECT_EQ((Reason{kind, count, face}), (Reason{.kind = kind, .count = count, .face = face}));
    EXPECT_EQ((Advice{turns, move, hold, reason, nodes}), (Advice{.turns = advice.turns,
                                                                  .move = advice.move,
                                                                  .hold = advice.hold,
                                                                  .reason = advice.reason,
                                                                  .nodes = advice.nodes}));
    EXPECT_NE(describe(advice, game.rules().shape), "");

    follow(game, advice);
    EXPECT_EQ(game.position().hold, advice.hold);
    EXPECT_EQ(game.position().moves, 1U);
    EXPECT_TRUE(game.assists().hint);
    EXPECT_GT(play_on(game, coach, Level::Fast, 20), 0U);
    EXPECT_EQ(game.position().moves, 20U);
    EXPECT_EQ(coach.advise(game.position(), Level::Strong, stopped()), std::nullopt);
    EXPECT_THROW(Coach(Rules{.four_chance = 101}), std::invalid_argument);
}

TEST(ReleasedHeaders, AReviewGradesEveryMove) {
    Game game(Rules::classic(3));
    for (int round = 0; round < 5; ++round) {
        for (const Direction direction : all_directions) {
            game.play(Move::slide(direction));
        }
    }
    std::uint64_t heard = 0;
    const Progress progress = [&](std::uint64_t /*done*/, std::uint64_t total) { heard = total; };
    const Review found = review(game, progress, std::stop_token(), 1).value_or(Review{});
    const auto& [moves, accuracy, grade_counts, costliest] = found;
    EXPECT_GT(heard, 0U);
    EXPECT_EQ(review(game), (Review{moves, accuracy, grade_counts, costliest}));
    ASSERT_EQ(found.moves.size(), game.position().moves);
    const auto [grade, health, loss] = found.moves[0];
    EXPECT_EQ(found.moves[0], (ReviewedMove{.grade = grade, .health = health, .loss = loss}));
    EXPECT_GT(found.count(grade), 0U);

    ASSERT_FALSE(found.costliest.empty());
    const auto& [ply, better] = found.costliest[0];
    EXPECT_EQ(found.costliest[0], (CostlyMove{.ply = ply, .better = better}));
    EXPECT_GE(found.moves.at(ply).grade, Grade::Inaccuracy);
    EXPECT_EQ(review(Game()),
              (Review{.moves = {}, .accuracy = 100, .grade_counts = {}, .costliest = {}}));
    EXPECT_EQ(review(game, {}, stopped()), std::nullopt);
}

TEST(ReleasedHeaders, TheSolverFindsAShortestWay) {
    Game game(two_move_puzzle());
    EXPECT_TRUE(is_puzzle(game.rules()));
    const auto [status, tokens, length, positions] = solve(game.rules(), game.position());
    const Solution listed{status, tokens, length, positions};
    const Solution named{.status = Status::Solved, .tokens = {}, .length = 2, .positions = 0};
    EXPECT_EQ(listed.status, named.status);
    EXPECT_EQ(listed.length, named.length);
    EXPECT_EQ(
        solve(game.rules(), game.position(), 1000, std::stop_token(), [](std::uint64_t) {}).tokens,
        listed.tokens);
    for (const Move move : listed.tokens) {
        game.play(move);
    }
    EXPECT_TRUE(game.is_won());
}

}  // namespace

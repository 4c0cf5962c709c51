#include <gtest/gtest.h>

#include <cmath>

#include "app/progress/puzzle_rating.hpp"

namespace cube2048::progress {
namespace {

enum class Try : std::uint8_t { Solve, SolveWithHint, Fail, Leave, Import };

/// Plays one attempt, later than all before it, and returns its id.
std::string attempt(Results& results, std::string_view name, Try how) {
    const Game& solved = *find_puzzle(name);
    // Ids that sort against the order of play.
    std::string id = std::to_string(9999 - results.size());
    const Time now(std::chrono::minutes(results.size()));
    Game game = how == Try::Import ? solved.branch(1) : retry(solved);
    game.set_tags({.id = id, .puzzle = std::string(name)});
    GameResult& result = results[id] = begin_result(game, now);
    const auto play = [&](const Token& token) {
        EXPECT_FALSE(game.play(token));
        follow(result, game, token, {now});
    };
    if (how == Try::SolveWithHint) {
        play(Command::Hint);
    }
    while (!game.is_over() && (how != Try::Leave || !result.counts)) {
        const Ply ply = solved.plies()[game.position().moves];
        for (const Move turn : game.position().hold.turns_to(ply.hold)) {
            play(turn);
        }
        play(how == Try::Fail ? Move::twist(Axis::X, 0, Spin::Clockwise) : ply.move);
    }
    return id;
}

TEST(PuzzleRating, FollowsElosRuleInTheOrderOfPlay) {
    Results results;
    EXPECT_EQ(puzzle_rating(results), 700);
    attempt(results, "03", Try::Solve);  // Rated 760: 160 × (1 − 0.415).
    attempt(results, "01", Try::Fail);   // Rated 590: 138.7 × (0 − 0.764).
    const std::vector<RatedAttempt> history = puzzle_rating_history(results);
    ASSERT_EQ(history.size(), 2);
    EXPECT_EQ(history[0].puzzle->name, "03");
    EXPECT_EQ(history[0].change, 94);
    EXPECT_EQ(history[1].change, -106);
    EXPECT_EQ(puzzle_rating(results), 688);
}

TEST(PuzzleRating, HelpFailureAndLeavingAreMissesThatNoLaterTryMends) {
    for (const Try how : {Try::SolveWithHint, Try::Fail, Try::Leave}) {
        Results results;
        attempt(results, "03", how);
        attempt(results, "03", Try::Solve);
        EXPECT_EQ(puzzle_rating_history(results).size(), 1);
        EXPECT_EQ(puzzle_rating(results), 634);
    }
}

TEST(PuzzleRating, WaitsForTheGameInHandAndIgnoresOtherPeoples) {
    Results results;
    attempt(results, "04", Try::Import);
    const std::string playing = attempt(results, "03", Try::Leave);
    EXPECT_EQ(puzzle_rating(results, playing), 700);
    EXPECT_EQ(puzzle_rating(results), 634);
    const std::string failed = attempt(results, "05", Try::Fail);
    EXPECT_EQ(puzzle_rating_history(results, failed).size(), 2);
}

TEST(PuzzleRating, OffersNewPuzzlesUntilItFindsAPlayersLevel) {
    for (const int level : {900, 1700}) {
        Results results;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const PuzzleFacts& puzzle = next_puzzle(results, {.seed = seed});
            const double chance = 1 / (1 + std::pow(10, (puzzle.rating - level) / 400.0));
            const bool solves = static_cast<double>(draw(1, seed) % 1000) < 1000 * chance;
            attempt(results, puzzle.name, solves ? Try::Solve : Try::Fail);
        }
        EXPECT_EQ(puzzle_rating_history(results).size(), 60);
        EXPECT_NEAR(puzzle_rating(results), level, 250);
    }
}

TEST(PuzzleRating, AThemeEndsWithItsMissedPuzzlesAndNeverRepeatsTheLast) {
    Results results;
    std::string_view missed;
    for (const PuzzleFacts& puzzle : puzzle_facts()) {
        if (puzzle.ideas.has(Idea::ClearTheWay)) {
            attempt(results, puzzle.name, missed.empty() ? Try::Fail : Try::Solve);
            missed = missed.empty() ? puzzle.name : missed;
        }
    }
    EXPECT_EQ(next_puzzle(results, {.idea = Idea::ClearTheWay, .seed = 3}).name, missed);
    const PuzzleFacts& other = next_puzzle(results, {.idea = Idea::ClearTheWay, .after = missed});
    EXPECT_NE(other.name, missed);
    EXPECT_TRUE(other.ideas.has(Idea::ClearTheWay));
}

TEST(PuzzleRating, ANewPlayerStaysOnTheStandardCubeAndMeetsOtherIdeasInTurn) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Results results;
        const PuzzleFacts* last = nullptr;
        for (int i = 0; i < 12; ++i) {
            const PuzzleFacts& next = next_puzzle(
                results, {.after = last == nullptr ? "" : last->name, .seed = seed + i});
            EXPECT_EQ(find_puzzle(next.name)->rules().shape, Shape::cube(3));
            EXPECT_TRUE(last == nullptr || last->ideas != next.ideas);
            attempt(results, next.name, Try::Solve);
            last = &next;
        }
    }
}

}  // namespace
}  // namespace cube2048::progress

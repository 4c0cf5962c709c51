#include "cube2048/review.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "cube2048/selfplay.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

void play_ply(Game& game, Ply ply) {
    for (const Move turn : game.position().hold.turns_to(ply.hold)) {
        game.play(turn);
    }
    game.play(ply.move);
}

/// Picks at random among all moves, or among those that merge most.
Game careless_game(const Rules& rules, bool greedy, std::uint32_t length) {
    Random random(rules.seed);
    Game game(rules);
    while (game.position().moves < length && !game.is_over()) {
        const std::vector<Ply> plies = every_ply(rules, game.position());
        const auto appeal = [&](Ply ply) {
            Position after = game.position();
            after.hold = ply.hold;
            play_without_dealing(rules, after, ply.move);
            return std::pair(greedy ? empty_cells(rules.shape, after.board) : 0, random());
        };
        std::vector<std::pair<int, std::uint64_t>> appeals(plies.size());
        std::ranges::transform(plies, appeals.begin(), appeal);
        play_ply(game, plies[std::ranges::max_element(appeals) - appeals.begin()]);
    }
    return game;
}

Game coached_game(const Rules& rules, Level level, std::uint32_t length) {
    Game game(rules);
    play_on(game, Coach(rules), level, length);
    return game;
}

/// The mean accuracy of random, greedy, baseline and strong play, in that order.
std::array<double, 4> accuracies(Rules rules, int games, std::uint32_t length) {
    std::array<double, 4> means{};
    for (int game = 0; game < games; ++game) {
        ++rules.seed;
        means[0] += review(careless_game(rules, false, length))->accuracy / games;
        means[1] += review(careless_game(rules, true, length))->accuracy / games;
        means[2] += review(coached_game(rules, Level::Baseline, length))->accuracy / games;
    }
    means[3] = review(coached_game(rules, Level::Strong, length))->accuracy;
    return means;
}

TEST(Review, AccuracyRanksPlayersOnTheCube) {
    const std::array means = accuracies(Rules::flow(), 1, 300);
    EXPECT_TRUE(std::ranges::is_sorted(means)) << testing::PrintToString(means);
    EXPECT_LT(means[0], 25);
    EXPECT_LT(means[2], 100);
    EXPECT_EQ(means[3], 100);
}

TEST(Review, AccuracyRanksPlayersOnTheFlatBoard) {
    // Greedy play is too little better than random for a few games to tell them apart.
    const std::array means = accuracies(Rules::classic(), 4, 200);
    EXPECT_LT(means[0], 25);
    EXPECT_LT(means[0], means[2]);
    EXPECT_LT(means[2], 100);
    EXPECT_EQ(means[3], 100);
}

TEST(Review, RandomPlayScoresLittleInAScramble) {
    EXPECT_LT(review(careless_game(Rules::scrambled(8, 8, 1), false, 50))->accuracy, 25);
}

TEST(Review, FindsBlundersPlantedInStrongPlay) {
    // Each blunder twists apart the face with the most merges waiting, in place of sliding it.
    Game game(Rules::hard(2));
    const Coach coach(game.rules());
    std::vector<std::uint32_t> planted;
    while (planted.size() < 3) {
        const Advice advice = *coach.advise(game.position(), Level::Strong);
        if (advice.reason.kind == Reason::Kind::MergesNow && advice.reason.count == 3) {
            planted.push_back(game.position().moves);
            const bool along_rows = advice.move.direction() <= Direction::Right;
            play_ply(game, {Move::twist(along_rows ? Axis::X : Axis::Y, 1, Spin::Clockwise),
                            advice.hold});
        } else {
            follow(game, advice);
        }
    }
    const Review result = *review(game);
    std::vector<std::uint32_t> found;
    for (const auto& [ply, better] : result.costliest) {
        found.push_back(ply);
        EXPECT_EQ(better, coach.advise(game.branch(ply).position(), Level::Strong));
    }
    std::ranges::sort(found);
    EXPECT_EQ(found, planted);
}

TEST(Review, CallsItABlunderToLetTheLargestTilesOutOfTheirCorner) {
    Rules rules = Rules::classic();
    rules.start = {10, 9, 8, 7, 3, 4, 5, 0, 1, 2, 0, 0, 0, 0, 0, 0};
    Game game(rules);
    game.play(Move::slide(Direction::Down));
    EXPECT_EQ(review(game)->moves[0].grade, Grade::Blunder);
}

TEST(Review, JudgesAMoveBeforeItsNewTile) {
    Rules rules;
    const Board crowded = careless_game(rules, false, 80).position().board;
    rules.start.assign(crowded.ranks.begin(), crowded.ranks.begin() + rules.shape.cell_count());
    const auto verdict = [&](std::uint64_t seed) {
        rules.seed = seed;
        Game game(rules);
        game.play(Move::twist(Axis::X, 0, Spin::Clockwise));
        return review(game)->moves.at(0);
    };
    for (std::uint64_t seed = 1; seed < 6; ++seed) {
        EXPECT_EQ(verdict(seed), verdict(0));
    }
}

TEST(Review, SumsUpAGameTheSameOnAnyThreads) {
    const Game game = careless_game(Rules::hard(3), false, max_moves);
    std::uint64_t heard = 0;
    const Review result =
        *review(game, [&](std::uint64_t done, std::uint64_t /*total*/) { heard = done; }, {}, 3);
    EXPECT_EQ(result, review(game, {}, {}, 1));

    const std::uint32_t moves = game.position().moves;
    ASSERT_GT(moves, 64);
    EXPECT_EQ(heard, moves);
    EXPECT_EQ(std::reduce(result.grade_counts.begin(), result.grade_counts.end()), moves);
    EXPECT_EQ(result.moves.front().health, 1);
    EXPECT_LT(result.moves.back().health, 0.2);
    ASSERT_EQ(result.costliest.size(), 5);
    EXPECT_EQ(result.moves[result.costliest[0].ply].loss,
              std::ranges::max(result.moves, {}, &ReviewedMove::loss).loss);
}

TEST(Review, LeavesOutUndoneMoves) {
    Game game = careless_game(Rules::standard(), false, 1);
    game.play(Command::Undo);
    EXPECT_EQ(review(game), Review{});
}

TEST(Review, CanBeStoppedHalfway) {
    const Game game = careless_game(Rules::standard(), true, 200);
    std::stop_source stop;
    int reports = 0;
    const auto progress = [&](std::uint64_t /*done*/, std::uint64_t /*total*/) {
        ++reports;
        stop.request_stop();
    };
    EXPECT_FALSE(review(game, progress, stop.get_token(), 1));
    EXPECT_EQ(reports, 1);
}

}  // namespace
}  // namespace cube2048::coach_testing

#include <gtest/gtest.h>

#include <algorithm>

#include "cube2048/habits.hpp"
#include "cube2048/record.hpp"
#include "cube2048/selfplay.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/moves/mover.hpp"
#include "engine/coach/moves/new_tiles.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

Rules threes_on(Shape shape, std::uint64_t seed = 0) {
    return {
        .shape = shape, .seed = seed, .opening = shape.cell_count() / 2, .tiles = Tiles::Threes};
}

TEST(ThreesCoach, ItsMovesAndEntriesAreThoseOfTheRules) {
    Random random(1);
    for (const Shape shape : all_shapes) {
        const Rules rules = threes_on(shape);
        const coach::Mover mover(rules);
        for (int round = 0; round < 20; ++round) {
            const Position position = random_position(shape, random);
            const std::vector<Ply> plies = every_ply(rules, position);
            ASSERT_EQ(mover.legal_steps(position.board).size(), plies.size());
            for (const Ply ply : plies) {
                Position played = position;
                played.hold = ply.hold;
                const std::vector<Cell> wanted =
                    ply.move.is_slide() ? entry_cells(shape, played, ply.move.direction())
                                        : std::vector<Cell>();
                play_without_dealing(rules, played, ply.move);

                Board board = position.board;
                const coach::Step& step = mover.step_of(ply.hold, ply.move);
                const coach::Effect effect = mover.make(step, board);
                ASSERT_EQ(board, played.board);
                ASSERT_EQ(effect.points, played.score);
                const coach::Entries entries(shape.size, step, effect);
                ASSERT_TRUE(std::ranges::is_permutation(
                    std::span(entries.cells).first(entries.count), wanted));
            }
        }
    }
}

TEST(ThreesCoach, PlaysOnEveryBoardUnderEveryWayOfDealing) {
    Random random(2);
    for (const Shape shape : all_shapes) {
        Rules rules = threes_on(shape, random());
        rules.spawn = static_cast<Spawn>(shape.size % 3);
        rules.twist_tiles = static_cast<int>(random() % 4);
        Game game(rules);
        play_on(game, Coach(rules), Level::Fast, 20);
        EXPECT_GT(game.position().score, 0U) << write_record(game);
    }
}

TEST(ThreesCoach, ReachesTheGoalEvenWhenFast) {
    const Coach coach(Rules::threes());
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Game game(Rules::threes(seed));
        play_on(game, coach, Level::Fast, 600);
        EXPECT_TRUE(game.is_won()) << seed;
    }
}

TEST(ThreesCoach, UsesTheNextTileAndTheCardsSeenButNeverTheSeed) {
    for (const Rules& rules : {Rules::threes(7), Rules::threes_cube(7)}) {
        Rules reseeded = rules;
        reseeded.seed = 8;
        const Coach coach(rules);
        const Coach of_other_seed(reseeded);
        int swayed_by_next = 0;
        int swayed_by_count = 0;
        for (Game game(rules); game.position().moves < (rules.shape.is_cube() ? 12U : 60U);) {
            const Advice advice = coach.advise(game.position(), Level::Strong).value();
            Position other = game.position();
            other.dealt += 5;
            ASSERT_EQ(of_other_seed.advise(other, Level::Strong), advice);

            const auto is_swayed = [&] {
                const Advice now = coach.advise(other, Level::Strong).value();
                return now.move != advice.move || now.hold != advice.hold ? 1 : 0;
            };
            other.deck.unseen = {};
            other.deck.unseen[other.moves % 3] = Deck::copies;
            swayed_by_count += is_swayed();
            other.deck = game.position().deck;
            other.deck.next = static_cast<Rank>(other.deck.next % 3 + 1);
            swayed_by_next += is_swayed();
            follow(game, advice);
        }
        EXPECT_GT(swayed_by_next, 0);
        EXPECT_TRUE(swayed_by_count > 0 || rules.shape.is_cube());
    }
}

TEST(ThreesCoach, AdvisesOnAPositionWhoseNextTileIsUnknown) {
    Position position = opening(Rules::threes(3));
    position.deck = {};
    EXPECT_FALSE(Teacher(Rules::threes()).best_moves(position, 3).empty());
}

TEST(ThreesCoach, TakesThePointsOnTheLastMove) {
    const Game game =
        read_record("cube2048: 1\ntiles: threes\nmove-limit: 1\nstart: 1 2 .  1 2 48  3 . 48");
    const Advice advice = Coach(game.rules()).advise(game.position(), Level::Strong).value();
    EXPECT_EQ(advice.move, Move::slide(Direction::Down));
}

/// The fewest slides to the goal, by trying every line. More than `most` if there is none.
int fewest_slides(const Rules& rules, const Position& position, int most) {
    int fewest = is_won(rules, position) ? 0 : most + 1;
    for (const Direction direction : all_directions) {
        if (Position after = position;
            fewest > 1 && most > 0 && !play_without_dealing(rules, after, Move::slide(direction))) {
            fewest = std::min(fewest, 1 + fewest_slides(rules, after, most - 1));
        }
    }
    return fewest;
}

TEST(ThreesSolver, AgreesWithTryingEveryLine) {
    constexpr int most = 5;
    int solved = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rules rules = threes_on(Shape::flat(3), seed);
        rules.spawn = Spawn::None;
        rules.opening = 4 + static_cast<int>(seed % 4);
        rules.goal = static_cast<Rank>(4 + seed % 2);
        rules.move_limit = most;
        Game game(rules);
        const Solution solution = solve(rules, game.position());
        const int fewest = fewest_slides(rules, game.position(), most);
        ASSERT_EQ(solution.status == Solution::Status::Solved, fewest <= most) << seed;
        if (fewest <= most) {
            ++solved;
            EXPECT_EQ(solution.length, fewest);
            play_tokens(game, solution.tokens);
            EXPECT_TRUE(game.is_won());
        }
    }
    EXPECT_GT(solved, 10);
    EXPECT_LT(solved, 50);
}

TEST(ThreesReview, FindsNoFaultInTheCoachAndManyInAGuesser) {
    for (const Rules& rules : {Rules::threes(5), Rules::threes_cube(5)}) {
        Game coached(rules);
        play_on(coached, Coach(rules), Level::Strong, 12);
        EXPECT_EQ(review(coached, {}, {}, 1).value().accuracy, 100);

        Random random(5);
        Game guessed(rules);
        while (!guessed.is_over() &&
               guessed.position().moves < (rules.shape.is_cube() ? 8U : 40U)) {
            const std::vector<Move> legal = legal_moves(rules, guessed.position());
            guessed.play(legal[random() % legal.size()]);
        }
        const Debrief found = debrief(guessed, {}, {}, 1).value();
        EXPECT_LT(found.review.accuracy, 60);
        ASSERT_FALSE(found.mistakes.empty());
        EXPECT_NE(found.mistakes[0].verdict.flaw.kind, Flaw::Kind::None);
    }
}

}  // namespace
}  // namespace cube2048::coach_testing

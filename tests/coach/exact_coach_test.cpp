#include "cube2048/exact_coach.hpp"

#include "cube2048/habits.hpp"
#include "cube2048/par.hpp"
#include "cube2048/selfplay.hpp"
#include "tests/coach/plain_search.hpp"
#include "tests/coach/puzzle_maker.hpp"

namespace cube2048::coach_testing {
namespace {

/// Merging the two loose 512s leaves two in ice, which can never meet.
Game trap(const std::string& moves) {
    return cube_with({{0, "512*"}, {45, "512*"}, {18, "512"}, {20, "512"}}, moves);
}

Game twelve_pieces() {
    Rules rules = Rules::scrambled(12, 0, 2);
    rules.spawn = Spawn::None;
    return Game(rules);
}

/// By the oracle, on a flat board. Nothing if the goal is out of reach.
std::optional<int> distance_after(const Game& game, std::uint32_t moves) {
    const Solution plain = plain_search(game.rules(), game.position_after(moves), max_moves);
    return plain.status == Solution::Status::Solved ? std::optional(plain.length) : std::nullopt;
}

/// A flat puzzle with fittings, played by a coach who errs on one move in three.
Game erring_game(Random& random) {
    Rules rules =
        random_puzzle({.shape = Shape::flat(4), .goal = 6}, {.pieces = 6, .fittings = 2}, random);
    // With much ice, a wrong merge can strand a tile.
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        if (rules.start[i] != no_tile && random() % 3 == 0) {
            rules.fittings.set(Cell(i), Fitting::Ice);
        }
    }
    Game game(rules);
    const Coach coach(game.rules());
    while (game.position().moves < 12 && !game.is_over() && !game.is_won()) {
        if (random() % 3 == 0) {
            play_random_move(game, random);
        } else {
            follow(game, coach.advise(game.position(), Level::Strong).value());
        }
    }
    return game;
}

TEST(ExactHint, IsAShortestLineThatStartsWithTheCoachsAdvice) {
    Game game = cube_with({{1, "1024"}, {11, "512"}, {22, "512!"}}, "x");
    for (int left = 8; left > 0; --left) {
        const Way way = exact_hint(game).value().way;
        ASSERT_EQ(way.status, Way::Status::Shortest);
        ASSERT_EQ(way.moves, left);
        const Advice advice = Coach(game.rules()).advise(game.position(), Level::Fast).value();
        EXPECT_EQ(advice.reason, (Reason{Reason::Kind::SolvesPuzzle, left}));
        EXPECT_EQ(way.line.at(advice.turns.size()), advice.move);
        follow(game, advice);
    }
    EXPECT_EQ(exact_hint(game).value().way.status, Way::Status::Reached);
}

TEST(ExactHint, NamesTheLastPositionWhereTheGoalCouldBeReached) {
    const ExactHint hint = exact_hint(trap("D D left R U R U R")).value();
    EXPECT_EQ(hint.way.status, Way::Status::OutOfReach);
    EXPECT_EQ(hint.last_chance, (LastChance{2, true}));

    const ExactHint never = exact_hint(cube_with({{6, "1024"}, {13, "1024*"}}, "R U")).value();
    EXPECT_EQ(never.way.status, Way::Status::OutOfReach);
    EXPECT_EQ(never.last_chance, std::nullopt);
}

TEST(ExactHint, GivesOnlyABoundWhereTheSolverRunsOut) {
    const Game game = twelve_pieces();
    const Way way = exact_hint(game).value().way;
    EXPECT_EQ(way.status, Way::Status::Unknown);
    EXPECT_GE(way.moves, 10);
    EXPECT_LE(way.moves, 15);
    EXPECT_TRUE(way.line.empty());
    EXPECT_EQ(way.idea, LineIdea());
    EXPECT_NE(Coach(game.rules()).advise(game.position(), Level::Fast).value().reason.kind,
              Reason::Kind::SolvesPuzzle);
    EXPECT_EQ(exact_review(game, 1000).value().status, ExactReview::Status::Unknown);
}

TEST(ExactCoach, CanBeStoppedAndRefusesAGameOfChance) {
    std::stop_source source;
    source.request_stop();
    EXPECT_EQ(exact_hint(trap(""), source.get_token()), std::nullopt);
    EXPECT_EQ(exact_review(trap("left"), 1000, source.get_token()), std::nullopt);
    EXPECT_THROW(exact_hint(Game()), std::invalid_argument);
    EXPECT_THROW(exact_review(Game()), std::invalid_argument);
}

void check_lost_way(const Game& game, const ExactReview& review) {
    const std::optional<int> after = distance_after(game, review.ply + 1);
    EXPECT_EQ(review.before.moves, distance_after(game, review.ply));
    EXPECT_EQ(review.after.status, after ? Way::Status::Shortest : Way::Status::OutOfReach);
    EXPECT_EQ(review.after.moves, after.value_or(0));
    Game better = game.branch(review.ply);
    play_tokens(better, review.before.line);
    EXPECT_TRUE(better.is_won());
    EXPECT_EQ(better.position().moves, review.best.moves);
}

TEST(ExactReview, FindsTheMovesThatTheOracleFinds) {
    Random random(3);
    std::array<int, 4> statuses{};
    int last_chances = 0;
    for (int trial = 0; trial < 250 && !HasFailure(); ++trial) {
        const Game game = erring_game(random);
        SCOPED_TRACE(write_record(game));
        const ExactReview review = exact_review(game).value();
        ++statuses[static_cast<int>(review.status)];
        const std::optional<int> best = distance_after(game, 0);
        ASSERT_EQ(review.status == ExactReview::Status::NoWay, !best);
        std::uint32_t kept = 0;
        std::uint32_t in_reach = 0;
        for (std::uint32_t moves = 1; best && moves <= game.position().moves; ++moves) {
            const std::optional<int> left = distance_after(game, moves);
            kept += left == *best - static_cast<int>(moves) ? 1 : 0;
            in_reach += left ? 1 : 0;
        }
        const bool has_lost_goal = best && in_reach < game.position().moves;
        last_chances += has_lost_goal ? 1 : 0;
        EXPECT_EQ(review.ply, kept);
        EXPECT_EQ(review.last_chance,
                  has_lost_goal ? std::optional(LastChance{in_reach, true}) : std::nullopt);
        ASSERT_EQ(review.status == ExactReview::Status::Lost, best && kept < game.position().moves);
        if (review.status == ExactReview::Status::Lost) {
            check_lost_way(game, review);
        }
    }
    EXPECT_GE(std::min({statuses[0], statuses[1], statuses[2], last_chances}), 5);
}

TEST(ExactGrades, AMoveLosesTheMovesThatItAdds) {
    Random random(4);
    int losses = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const Game game = erring_game(random);
        const Debrief result = debrief(game, {}, {}, 1).value();
        for (std::uint32_t ply = 0; ply < game.position().moves; ++ply) {
            const std::optional<int> before = distance_after(game, ply);
            const std::optional<int> after = distance_after(game, ply + 1);
            const ReviewedMove move = result.review.moves[ply];
            if (before && after) {
                ASSERT_EQ(move.loss, 1 + *after - *before) << ply << '\n' << write_record(game);
                losses += move.loss > 0 ? 1 : 0;
            } else if (distance_after(game, 0)) {
                ASSERT_EQ(move.grade, before ? Grade::Blunder : Grade::Best) << write_record(game);
            }
        }
    }
    EXPECT_GE(losses, 10);
}

TEST(ExactGrades, StrandingATileLosesThePuzzle) {
    const Game game = trap("");
    const Verdict verdict =
        Teacher(game.rules()).judge(game.position(), Move::slide(Direction::Left)).value();
    EXPECT_EQ(verdict.flaw.kind, Flaw::Kind::LosesPuzzle);
    EXPECT_EQ(verdict.moves_lost, 0);
}

TEST(ExactPar, IsTheShortestLengthOrNone) {
    EXPECT_EQ(find_par(cube_with({{12, "512"}, {13, "1024*"}, {16, "512"}}).rules()).value().moves,
              6);
    EXPECT_EQ(find_par(trap("").rules()).value().moves, exact_hint(trap("")).value().way.moves);
    EXPECT_EQ(find_par(cube_with({{6, "1024"}, {13, "1024*"}}).rules()), Par());
}

/// Whatever is advised can be played, and the merges that a plan claims are made.
void check_plan(const Game& game, const Advice& advice, const Plan& plan) {
    Game followed = game;
    ASSERT_NO_THROW(follow(followed, advice));
    Position end = game.position();
    Events last;
    for (const Move token : plan.line) {
        ASSERT_FALSE(play(game.rules(), end, token, &last));
    }
    ASSERT_EQ(plan.merges.size(), last.merges.size());
    for (const Plan::Merge& merge : plan.merges) {
        EXPECT_EQ(std::ranges::count(last.merges, merge.made), 1);
    }
}

TEST(AmongFittings, EveryEntryPointGivesLegalMovesWhetherOrNotTheSolverCanAnswer) {
    Random random(5);
    for (int trial = 0; trial < 60 && !HasFailure(); ++trial) {
        const Shape shape = all_shapes[trial % all_shapes.size()];
        Rules rules = random_puzzle({.shape = shape, .goal = 6},
                                    {.pieces = 2 + trial % 3, .extras = 12, .fittings = 9}, random);
        // Out of reach, or made already; in the first round, as it comes.
        rules.goal = trial < 10 ? rules.goal : trial % 3 == 0 ? 2 : 20;
        rules.move_limit = trial % 4 == 0 ? std::optional(3U) : std::nullopt;
        Game game(rules);
        SCOPED_TRACE(write_record(game));
        const Teacher teacher(rules);
        for (const Level level : {Level::Baseline, Level::Strong}) {
            const std::optional<Advice> advice = Coach(rules).advise(game.position(), level);
            ASSERT_EQ(advice.has_value(), !game.is_over());
            if (advice) {
                check_plan(game, *advice, teacher.plan(game.position(), *advice));
                follow(game, *advice);
            }
        }
        for (const RankedMove& move : teacher.best_moves(game.position(), shape.size < 4 ? 3 : 1)) {
            check_plan(game, move.advice, move.plan);
        }
        EXPECT_EQ(debrief(game, {}, {}, 1).value().review.moves.size(), game.position().moves);
    }
}

TEST(AmongFittings, TheCoachDoesNotJudgeABoltedTwist) {
    const Game game = cube_with({{18, "4!"}, {0, "4"}});
    const Move up = Move::twist(Axis::Y, 0, Spin::Clockwise);
    EXPECT_EQ(Teacher(game.rules()).judge(game.position(), up), std::nullopt);
}

TEST(AmongFittings, WithoutTheSolverTheCoachStillDoesNotStrandATile) {
    Game game = trap("");
    play_on(game, Coach(game.rules()), Level::Baseline, 40);
    EXPECT_TRUE(game.is_won());
}

}  // namespace
}  // namespace cube2048::coach_testing

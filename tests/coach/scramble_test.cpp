#include "cube2048/scramble.hpp"

#include <gtest/gtest.h>

#include "cube2048/par.hpp"
#include "cube2048/record.hpp"
#include "cube2048/review.hpp"
#include "cube2048/selfplay.hpp"
#include "engine/coach/moves/closeness.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

Rules rules_with(const std::string& options) {
    return read_record("cube2048: 1\n" + options).rules();
}

TEST(Par, IsARealGameOfFewMovesUnderEveryKindOfRules) {
    for (const std::string options :
         {"", "board: cube 2", "board: cube 4", "board: cube 5", "board: flat 4", "board: flat 8",
          "merge: chain", "twist-tiles: 3", "twist-tiles: 0", "spawn: front", "spawn: none",
          "goal: 64", "goal: 1099511627776"}) {
        const Rules rules = rules_with("seed: 11\nscramble: 5\n" + options);
        const Par par = find_par(rules).value();
        Game game(rules);
        play_tokens(game, par.tokens);
        EXPECT_TRUE(game.is_won()) << options;
        EXPECT_EQ(game.position().moves, par.moves) << options;
        EXPECT_LE(par.moves, 14U) << options;
        EXPECT_EQ(par_game(rules, par).position(), game.position());
        game.play(Command::Undo);
        EXPECT_FALSE(game.is_won()) << options;
    }
}

TEST(Par, IsNoneIfTheGoalIsNotReached) {
    EXPECT_EQ(find_par(rules_with("scramble: 16\nmove-limit: 3")), Par());
    EXPECT_EQ(find_par(rules_with("spawn: none")), Par());
}

TEST(Par, CanBeStopped) {
    std::stop_source source;
    source.request_stop();
    EXPECT_EQ(find_par(Rules::scrambled(8, 8), source.get_token()), std::nullopt);
}

TEST(ScrambleCoach, IsBlindToTheSeed) {
    for (const std::string options : {"scramble: 8", "scramble: 5\nboard: flat 4"}) {
        Rules rules = rules_with(options);
        Position position = opening(rules);
        const std::optional<Advice> advice = Coach(rules).advise(position, Level::Strong);
        ++rules.seed;
        position.dealt += 7;
        EXPECT_EQ(Coach(rules).advise(position, Level::Strong), advice);
    }
}

TEST(ScrambleCoach, PlaysAsTheUsualCoachOnceTheGoalIsReached) {
    const Rules rules = Rules::scrambled(4, 8, 2);
    const Position won = par_game(rules, find_par(rules).value()).position();
    EXPECT_EQ(Coach(rules).advise(won, Level::Strong), Coach(Rules()).advise(won, Level::Strong));
}

TEST(ScrambleCoach, ReviewsByTheMovesThatAreWasted) {
    const Rules rules = Rules::scrambled(6, 6, 3);
    const Par par = find_par(rules).value();
    Game game = par_game(rules, par);
    EXPECT_EQ(review(game)->accuracy, 100);

    // Any twist in place of the winning slide wastes a move at least.
    game.play(Command::Undo);
    game.play(Move::twist(Axis::X, 1, Spin::Clockwise));
    const Review wasteful = review(game).value();
    EXPECT_GE(wasteful.moves.back().loss, 1);
    ASSERT_EQ(wasteful.costliest.size(), 1U);
    EXPECT_TRUE(wasteful.costliest[0].better.move.is_slide());
}

TEST(Closeness, TellsHowNearTwoTilesAreToMeeting) {
    using coach::Closeness;
    const coach::ClosenessTable table{Shape()};
    Board board;
    EXPECT_EQ(table.of(board, Cell(18), Cell(24)), Closeness::InLine);
    EXPECT_EQ(table.of(board, Cell(18), Cell(22)), Closeness::SameFace);
    EXPECT_EQ(table.of(board, Cell(18), Cell(12)), Closeness::TwistAligns);
    EXPECT_EQ(table.of(board, Cell(22), Cell(49)), Closeness::OppositeFaces);
    board[Cell(21)] = 1;
    EXPECT_EQ(table.of(board, Cell(24), Cell(18)), Closeness::InLineButBlocked);
    EXPECT_NE(table.slide_of(Cell(18), Cell(20)), table.slide_of(Cell(18), Cell(24)));
    EXPECT_EQ(table.slide_of(Cell(18), Cell(20)), table.slide_of(Cell(25), Cell(24)));
}

TEST(NoNewTiles, AWaitingMergeIsMade) {
    const Rules rules =
        rules_with("board: flat 4\nspawn: none\nstart: 2 2 . . . . . . . . . . . . . .");
    for (const Level level : {Level::Baseline, Level::Fast, Level::Strong}) {
        EXPECT_EQ(Coach(rules).advise(opening(rules), level)->reason.kind, Reason::Kind::MergesNow);
    }
}

TEST(NoNewTiles, AutoplayMergesAllThatCanBeAndThenStops) {
    for (const Level level : {Level::Baseline, Level::Fast, Level::Strong}) {
        for (const std::string options : {"opening: 13", "opening: 13\nboard: cube 2",
                                          "opening: 7\nboard: flat 4", "opening: 5\nscramble: 6"}) {
            Game game(rules_with("spawn: none\nseed: 4\n" + options));
            const Coach coach(game.rules());
            play_on(game, coach, level, 200);
            EXPECT_LT(game.position().moves, 60U) << options;
            EXPECT_EQ(coach.advise(game.position(), level)->reason.kind,
                      Reason::Kind::NothingCanMerge);
            if (game.rules().shape.is_cube()) {
                for (Rank rank = 1; rank < rank_limit; ++rank) {
                    EXPECT_LE(std::ranges::count(game.position().board.ranks, rank), 1) << options;
                }
            }
        }
    }
}

}  // namespace
}  // namespace cube2048::coach_testing

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "cube2048/record.hpp"
#include "cube2048/review.hpp"
#include "cube2048/selfplay.hpp"
#include "cube2048/solver.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

/// In order, each played through its solution.
std::vector<Game> shipped_puzzles() {
    const std::filesystem::directory_iterator folder(CUBE2048_SOURCE_DIR "/puzzles");
    std::vector<Game> puzzles;
    for (const auto& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        if (path.extension() == ".cube2048") {
            std::ifstream file(path, std::ios::binary);
            puzzles.push_back(read_record(file));
            EXPECT_EQ(puzzles.back().tags().puzzle, path.stem());
        }
    }
    return puzzles;
}

TEST(Puzzles, EachSolutionWinsOnItsLastMove) {
    const std::vector<Game> puzzles = shipped_puzzles();
    ASSERT_GE(puzzles.size(), 60);
    std::uint32_t longest = 0;
    for (const Game& puzzle : puzzles) {
        SCOPED_TRACE(puzzle.tags().puzzle);
        ASSERT_TRUE(is_puzzle(puzzle.rules()));
        EXPECT_TRUE(puzzle.is_won());
        EXPECT_EQ(puzzle.position().moves, puzzle.rules().move_limit);
        EXPECT_EQ(std::ranges::count(puzzles, puzzle.rules(), &Game::rules), 1);
        EXPECT_GE(puzzle.position().moves, longest);
        longest = puzzle.position().moves;
    }
}

TEST(Puzzles, AHintProvesEachLengthShortest) {
    for (const Game& puzzle : shipped_puzzles()) {
        const Rules& rules = puzzle.rules();
        const Reason reason = Coach(rules).advise(opening(rules), Level::Strong)->reason;
        EXPECT_EQ(reason.kind, Reason::Kind::SolvesPuzzle) << puzzle.tags().puzzle;
        EXPECT_EQ(reason.count, rules.move_limit) << puzzle.tags().puzzle;
    }
}

TEST(Puzzles, FollowingHintsSolvesOne) {
    Game game(shipped_puzzles().at(25).rules());
    play_on(game, Coach(game.rules()), Level::Fast, max_moves);
    EXPECT_TRUE(game.is_won());
    EXPECT_EQ(review(game)->accuracy, 100);
}

TEST(Puzzles, AWastedMoveIsABlunderThatPutsTheGoalOutOfReach) {
    Game game(shipped_puzzles().front().rules());
    ASSERT_FALSE(game.play(Move::twist(Axis::Z, 2, Spin::Clockwise)));
    EXPECT_EQ(Coach(game.rules()).advise(game.position(), Level::Strong)->reason.kind,
              Reason::Kind::GoalOutOfReach);

    const Review result = *review(game);
    EXPECT_EQ(result.moves[0].grade, Grade::Blunder);
    EXPECT_EQ(result.costliest.at(0).better.reason.kind, Reason::Kind::SolvesPuzzle);
}

}  // namespace
}  // namespace cube2048::coach_testing

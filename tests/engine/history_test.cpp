#include <gtest/gtest.h>

#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::test {
namespace {

/// Long enough to cross several checkpoints, and to outrun the cache of recent positions.
constexpr std::uint32_t history_length = 2100;

/// The position just before each ply, in that ply's hold, found without the game's history.
std::vector<Position> positions_before_plies(const Game& game) {
    std::vector<Position> positions;
    Position position = opening(game.rules());
    for (const Ply ply : game.plies()) {
        position.hold = ply.hold;
        positions.push_back(position);
        play(game.rules(), position, ply.move);
    }
    return positions;
}

TEST(History, UndoGoesBackToTheStartAndRedoReturns) {
    Game game = long_game(history_length);
    const Position last = game.position();
    const std::vector<Position> expected = positions_before_plies(game);
    for (std::size_t moves = history_length; moves-- > 0;) {
        ASSERT_FALSE(game.play(Command::Undo));
        ASSERT_EQ(game.position(), expected[moves]) << moves;
    }
    EXPECT_EQ(game.play(Command::Undo), Refusal::NothingToUndo);
    for (std::uint32_t moves = 0; moves < history_length; ++moves) {
        ASSERT_EQ(game.position().board, expected[moves].board) << moves;
        ASSERT_FALSE(game.play(Command::Redo));
    }
    EXPECT_EQ(game.position(), last);
    EXPECT_EQ(game.play(Command::Redo), Refusal::NothingToRedo);
}

TEST(History, AnyPositionCanBeJumpedTo) {
    const Game game = long_game(history_length);
    const std::vector<Position> expected = positions_before_plies(game);
    for (const std::uint32_t moves : {0, 1, 511, 512, 513, 1024, 2099}) {
        EXPECT_EQ(game.position_after(moves).board, expected[moves].board) << moves;
        EXPECT_EQ(game.position_after(moves).score, expected[moves].score) << moves;
    }
    EXPECT_THROW(game.position_after(history_length + 1), std::out_of_range);
}

TEST(History, ANewMoveAfterUndosForgetsTheOldFuture) {
    Game game = long_game(1030);
    while (game.position().moves > 500) {
        game.play(Command::Undo);
    }
    while (game.position().moves < 1030) {
        play_words(game, "R U");
    }
    EXPECT_FALSE(game.can_redo());
    EXPECT_EQ(game.position_after(1025).board, positions_before_plies(game)[1025].board);
    EXPECT_LE(game.milestones().back().moves, 500U);
}

TEST(History, UndoCannotRerollATile) {
    Game game(Rules::standard(3));
    play_words(game, "R U F");
    const Position first_try = game.position();
    play_words(game, "undo L undo F");
    EXPECT_EQ(game.position(), first_try);
}

TEST(History, UndoRestoresTheHoldAndOddsOfItsMoveAndReportsIt) {
    Game game(Rules::standard(3));
    play_words(game, "y four-chance=60");
    const Position before = game.position();
    Events made;
    game.play(token_of("R"), &made);
    play_words(game, "x z four-chance=5");
    Events undone;
    game.play(Command::Undo, &undone);
    EXPECT_EQ(game.position(), before);
    EXPECT_EQ(undone.twist, made.twist);
    EXPECT_EQ(undone.new_tiles, made.new_tiles);
}

TEST(History, UndoWorksAfterTheEnd) {
    Game game(Rules{.move_limit = 1});
    play_words(game, "R");
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(game.play(token_of("R")), Refusal::OutOfMoves);
    play_words(game, "undo");
    EXPECT_FALSE(game.is_over());
}

TEST(History, ABranchIsAGameOfItsOwn) {
    const Game game = long_game(history_length);
    Game branch = game.branch(600);
    EXPECT_EQ(branch.position(), positions_before_plies(game)[600]);
    EXPECT_EQ(branch.plies().size(), 600U);
    EXPECT_TRUE(branch.is_assisted());
    EXPECT_FALSE(game.branch(history_length).is_assisted());
    play_words(branch, "R undo undo");
    EXPECT_EQ(branch.position(), positions_before_plies(game)[599]);
    EXPECT_EQ(read_record(write_record(branch)).position(), branch.position());
}

TEST(History, MilestonesMarkTheMoveThatMadeEachTopTile) {
    const Game game = long_game(history_length);
    ASSERT_GE(game.milestones().size(), 3U);
    for (const Milestone stone : game.milestones()) {
        EXPECT_EQ(game.position_after(stone.moves).top, stone.rank);
        EXPECT_LT(game.position_after(stone.moves - 1).top, stone.rank);
    }
}

TEST(History, EachKindOfHelpMarksTheGameForGood) {
    for (const char* words : {"R undo redo", "hint", "four-chance=0 four-chance=25"}) {
        Game game;
        play_words(game, "y four-chance=25");
        EXPECT_FALSE(game.is_assisted());
        play_words(game, words);
        EXPECT_TRUE(read_record(write_record(game)).is_assisted()) << words;
    }
}

}  // namespace
}  // namespace cube2048::test

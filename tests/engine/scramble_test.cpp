#include "cube2048/scramble.hpp"

#include <gtest/gtest.h>

#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048 {
namespace {

TEST(Scramble, TheHalvingsLeadToThePiecesOfTheOpening) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Rules rules = Rules::scrambled(2 + static_cast<int>(seed % 30), 12, seed);
        const Shatter broken = shatter(rules);
        std::vector<Rank> ranks{rules.goal};
        for (const Shatter::Halving halving : broken.halvings) {
            ASSERT_EQ(--ranks.at(halving.piece), halving.half);
            ranks.push_back(halving.half);
        }
        ASSERT_EQ(std::ssize(ranks), rules.scramble);
        const Position start = opening(rules);
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            EXPECT_EQ(broken.pieces.at(i).rank, ranks[i]);
            EXPECT_EQ(start.board[broken.pieces[i].cell], ranks[i]);
        }
        EXPECT_EQ(pieces_of(rules, start.board).left, rules.scramble);
        EXPECT_EQ(std::ssize(piece_cells(rules, start.board)), rules.scramble);
        EXPECT_EQ(start.dealt, 12U);
    }
}

TEST(Scramble, PiecesLeftNeverRiseAndAreOneExactlyWhenWon) {
    test::Dice dice(3);
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Rules rules = Rules::scrambled(2 + dice.below(3), 4, seed);
        rules.goal = 5 + dice.below(2);
        Position position = opening(rules);
        Pieces before = pieces_of(rules, position.board);
        while (!is_over(rules, position) && position.moves < 300) {
            play(rules, position, dice.move(rules.shape));
            const Pieces now = pieces_of(rules, position.board);
            ASSERT_LE(now.left, before.left);
            ASSERT_GE(now.smallest, before.smallest);
            ASSERT_EQ(now.left == 1, is_won(rules, position));
            before = now;
        }
        wins += is_won(rules, position) ? 1 : 0;
    }
    EXPECT_GT(wins, 10);
}

TEST(Scramble, OtherGamesHaveNoPieces) {
    const Rules rules = Rules::flow(1);
    EXPECT_EQ(pieces_of(rules, opening(rules).board).left, 0);
    EXPECT_TRUE(piece_cells(rules, opening(rules).board).empty());
    EXPECT_TRUE(shatter(rules).pieces.empty());
}

TEST(Scramble, OptionsThatDoNotGoTogetherAreRefusedAtTheirLine) {
    const std::array<std::array<std::string, 3>, 7> cases{{
        {"scramble: 1", "", "from 2 to an eighth"},
        {"scramble: 9", "goal: 64", "from 2 to an eighth"},
        {"scramble: 53", "", "fit on the board"},
        {"scramble: 2", "board: flat 3\nstart: 2 . . . . . . . .", "with start"},
        {"opening: 55", "", "number of cells"},
        {"opening: 10", "board: flat 3", "number of cells"},
        {"opening: 0", "", "1 or more"},
    }};
    for (const auto& [line, others, cause] : cases) {
        try {
            read_record(std::string("cube2048: 1\n").append(line).append("\n").append(others));
            ADD_FAILURE() << line << " was accepted";
        } catch (const RecordError& error) {
            EXPECT_EQ(error.line(), 2U);
            EXPECT_EQ(error.text(), line);
            EXPECT_NE(error.cause().find(cause), std::string::npos) << error.what();
        }
    }
}

}  // namespace
}  // namespace cube2048

#include "app/session/coaching.hpp"

#include <gtest/gtest.h>

#include "cube2048/geometry.hpp"
#include "cube2048/record.hpp"

namespace cube2048::test {
namespace {

TEST(Coaching, ASuggestionIsTheSamePhysicalMoveFromEveryHold) {
    const Game game =
        read_record("cube2048: 1\nseed: 9\nmoves: U R F D L B M E S U R F D L B M E S x y");
    for (const Move move : legal_moves(game.rules(), game.position())) {
        const Advice advice{.move = move, .hold = game.position().hold};
        Position expected = game.position();
        play(game.rules(), expected, move);
        for (int hold = 0; hold < Hold::count; ++hold) {
            Position position = game.position();
            position.hold = Hold(hold);
            const Suggestion suggestion = suggestion_from(advice, {}, position.hold);
            EXPECT_LE(suggestion.turns.size(), move.is_twist() ? 0U : 2U);
            for (const Move turn : suggestion.turns) {
                play(game.rules(), position, turn);
            }
            play(game.rules(), position, *suggestion.move);
            ASSERT_EQ(position.board, expected.board);
        }
    }
}

}  // namespace
}  // namespace cube2048::test

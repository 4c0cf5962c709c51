#include <gtest/gtest.h>

#include <set>

#include "cube2048/selfplay.hpp"
#include "engine/coach/search/flat/flat_weights.hpp"
#include "engine/coach/search/flat/ntuple_search.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach::ntuple {
namespace {

using coach_testing::Random;

Board board_of(const std::vector<Rank>& ranks) {
    Board board;
    std::ranges::copy(ranks, board.ranks.begin());
    return board;
}

State random_state(Random& random) {
    return *lowered(coach_testing::random_position(Shape::flat(4), random, summit - 1).board);
}

State mirrored_state(State board, bool across_the_diagonal) {
    State image = 0;
    for (int cell = 0; cell < 16; ++cell) {
        const int to = across_the_diagonal ? cell % 4 * 4 + cell / 4 : cell ^ 3;
        image |= (board >> 4 * cell & 15) << 4 * to;
    }
    return image;
}

/// Tiles of these ranks, row by row, in a game that is otherwise Classic.
Game game_from(std::vector<Rank> ranks) {
    Rules rules = Rules::classic(1);
    rules.start = std::move(ranks);
    return Game(rules);
}

TEST(Ntuple, EveryInstructionSetFindsTheSameWeights) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const State board = random();
        Features portable{};
        Features best{};
        feature_finder(Instructions::Portable)(board, portable);
        feature_finder(best_instructions())(board, best);
        ASSERT_EQ(best, portable);
        ASSERT_LT(std::ranges::max(best), weight_count);
    }
}

TEST(Ntuple, EveryInstructionSetAddsUpTheSameValue) {
    std::vector<Weight> weights(weight_count);
    for (std::size_t i = 0; i < weights.size(); i += 3) {
        weights[i] = static_cast<Weight>(i * 40'503);
    }
    const Network portable(weights, Instructions::Portable);
    const Network best(weights);
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const State board = random();
        Features features{};
        feature_finder(Instructions::Portable)(board, features);
        int sum = 0;
        for (const std::uint32_t feature : features) {
            sum += weights[feature];
        }
        ASSERT_EQ(portable.evaluate(board), sum);
        ASSERT_EQ(best.evaluate(board), sum);
    }
}

TEST(Ntuple, ValuesMirrorImagesAlike) {
    Random random(3);
    const auto network = flat_network();
    std::set<int> values;
    for (int trial = 0; trial < 200; ++trial) {
        const State board = random_state(random);
        const int value = network->evaluate(board);
        ASSERT_EQ(network->evaluate(mirrored_state(board, false)), value);
        ASSERT_EQ(network->evaluate(mirrored_state(board, true)), value);
        values.insert(value);
    }
    EXPECT_GT(values.size(), 100);
}

TEST(Ntuple, LowersLargeTilesIntoTheHighestGaps) {
    EXPECT_EQ(lowered(board_of({13, 11, 2, 0, 1})), 0x1'02bdU);
    EXPECT_EQ(lowered(board_of({14, 13, 11, 9, 1})), 0x1'9bcdU);
    EXPECT_EQ(lowered(board_of({15, 13, 13, 11, 10})), 0xa'bccdU);
    EXPECT_EQ(lowered(board_of({max_set_rank, max_set_rank, 20, 5})), 0x5cddU);
    EXPECT_EQ(lowered(board_of({14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3})), std::nullopt);
}

TEST(NtupleSearch, ValuesJustTheSlidesThatAreLegalWithinItsNodes) {
    const PackedFlat flat(Rules::classic());
    Random random(4);
    for (int trial = 0; trial < 200; ++trial) {
        const State board = random_state(random);
        const auto slides = flat.slides(board);
        if (std::ranges::count(slides, board) == std::ssize(slides)) {
            continue;
        }
        const Outlook outlook = look_ahead(flat, *flat_network(), board, trial % 101, 2000, {});
        for (const Direction direction : all_directions) {
            ASSERT_EQ(outlook.values[static_cast<int>(direction)].has_value(),
                      flat.slide(board, direction) != board);
        }
        // The limit is checked once for each new tile.
        ASSERT_LT(outlook.nodes, 3000);
    }
}

TEST(NtupleSearch, AvoidsTheSlideThatMustLose) {
    // After right, the new tile has no equal beside it. After down, the game goes on.
    const Game game = game_from({9, 8, 7, 6, 8, 7, 6, 5, 5, 6, 5, 4, 3, 7, 9, 0});
    for (const Level level : {Level::Fast, Level::Strong}) {
        EXPECT_EQ(Coach(game.rules()).advise(game.position(), level)->move,
                  Move::slide(Direction::Down));
    }
}

TEST(NtupleSearch, FinishesAChainOfMergesHoweverLargeItsTiles) {
    for (const int top : {13, 14, 15, 16}) {
        std::vector<Rank> ranks(16);
        for (int cell = 0; cell < 4; ++cell) {
            ranks[cell] = static_cast<Rank>(top - cell);
        }
        ranks[7] = ranks[3];
        Game game = game_from(ranks);
        play_on(game, Coach(game.rules()), Level::Strong, 60);
        EXPECT_EQ(game.position().top, top + 1);
    }
}

TEST(NtupleSearch, HandsOverABoardThatCannotBeLowered) {
    Game game = game_from({14, 13, 12, 11, 7, 8, 9, 10, 6, 5, 4, 3, 0, 0, 0, 3});
    play_on(game, Coach(game.rules()), Level::Strong, 3);
    EXPECT_EQ(game.position().moves, 3);
}

}  // namespace
}  // namespace cube2048::coach::ntuple

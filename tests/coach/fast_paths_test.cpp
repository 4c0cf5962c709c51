#include <gtest/gtest.h>

#include "engine/coach/search/cube/cube_kernel.hpp"
#include "engine/coach/search/cube/cube_search.hpp"
#include "engine/coach/search/flat/expectimax.hpp"
#include "engine/coach/search/flat/flat_boards.hpp"
#include "tests/coach/positions.hpp"

namespace cube2048::coach_testing {
namespace {

using namespace coach;

TEST(Mover, MakesEveryStepAsThePlainEngineDoes) {
    Random random(1);
    for (const Shape shape : all_shapes) {
        for (const Rules& rules : every_merge_option(shape)) {
            const Mover mover(rules);
            for (int trial = 0; trial < 25; ++trial) {
                const Position start = random_position(shape, random);
                const std::vector<Ply> plies = every_ply(rules, start);
                ASSERT_EQ(mover.legal_steps(start.board).size(), plies.size());
                ASSERT_EQ(mover.can_move(start), !plies.empty());
                for (const Ply ply : plies) {
                    Position plain = start;
                    plain.hold = ply.hold;
                    play_without_dealing(rules, plain, ply.move);

                    const Step& step = mover.step_of(ply.hold, ply.move);
                    Board board = start.board;
                    const Effect effect = mover.make(step, board);
                    ASSERT_EQ(board, plain.board);
                    ASSERT_EQ(effect.points, plain.score);
                    ASSERT_EQ(effect.merges,
                              empty_cells(shape, board) - empty_cells(shape, start.board));

                    const Advice spelled = mover.spell(start.hold, step);
                    ASSERT_EQ(spelled.move, ply.move);
                    ASSERT_EQ(spelled.hold, ply.hold);
                }
            }
        }
    }
}

struct RandomBatch {
    RandomBatch(Shape shape, Random& random) {
        for (int lane = 0; lane < batch_size; ++lane) {
            boards[lane] = random_position(shape, random).board;
            batch.room[lane] = static_cast<std::int16_t>(empty_cells(shape, boards[lane]));
        }
        load(shape);
    }

    void load(Shape shape) {
        std::array<const Board*, batch_size> pointers{};
        std::ranges::transform(boards, pointers.begin(), [](const Board& one) { return &one; });
        batch.put(pointers, shape);
    }

    std::array<Board, batch_size> boards;
    Batch batch;
};

void expect_expansion_matches_single_steps(const CubeKernel& kernel, Random& random) {
    const Mover& mover = kernel.mover();
    const RandomBatch parents(mover.shape(), random);
    std::vector<Scores> expanded(mover.steps().size());
    kernel.expand(parents.batch, expanded.data());
    for (const Step& step : mover.steps()) {
        RandomBatch children = parents;
        std::array<Effect, batch_size> effects;
        for (int lane = 0; lane < batch_size; ++lane) {
            effects[lane] = mover.make(step, children.boards[lane]);
            const int room =
                parents.batch.room[lane] + effects[lane].merges - mover.tiles_dealt(step);
            children.batch.earned[lane] =
                static_cast<std::int16_t>(kernel.reward(step, effects[lane], room));
        }
        children.load(mover.shape());
        const Scores expected = kernel.evaluate(children.batch);
        for (int lane = 0; lane < batch_size; ++lane) {
            ASSERT_EQ(expanded[step.index][lane],
                      effects[lane].changed ? expected[lane] : no_score);
        }
    }
}

TEST(CubeKernel, ScoresEveryStepAsIfItWereMadeAlone) {
    Random random(2);
    for (int size = Shape::min_cube; size <= Shape::max_cube; ++size) {
        for (const Rules& rules : every_merge_option(Shape::cube(size))) {
            const Mover mover(rules);
            for (const Instructions instructions : {Instructions::Portable, best_instructions()}) {
                expect_expansion_matches_single_steps(CubeKernel(mover, {}, instructions), random);
            }
        }
    }
}

TEST(CubeKernel, CountsTheMergesThatSlidesWouldMake) {
    constexpr CubeWeights counting{.first_waiting = 1,
                                   .second_waiting = 1,
                                   .later_waiting = 1,
                                   .crosswise = 0,
                                   .waiting_rarity = 0,
                                   .huddle = 0,
                                   .staircase = 0};
    Random random(3);
    for (int size = Shape::min_cube; size <= Shape::max_cube; ++size) {
        const Mover mover({.shape = Shape::cube(size)});
        const RandomBatch cubes(mover.shape(), random);
        const Scores scores =
            CubeKernel(mover, counting, best_instructions()).evaluate(cubes.batch);
        for (int lane = 0; lane < batch_size; ++lane) {
            int waiting = 0;
            for (const Face face : all_faces) {
                waiting += mover.merges_waiting(cubes.boards[lane], face);
            }
            ASSERT_EQ(scores[lane], waiting);
        }
    }
}

TEST(CubeSearch, ChoosesAlikeWithAnyInstructions) {
    const Mover mover(Rules::hard());
    const auto portable = make_cube_search(mover, {}, Instructions::Portable);
    const auto fastest = make_cube_search(mover);
    const std::uint64_t nodes = fastest->nodes_for(Level::Strong);
    Random random(4);
    for (int trial = 0; trial < 20; ++trial) {
        const Position position = random_position(mover.shape(), random);
        const Choice expected = *portable->choose(position, nodes, {});
        const Choice choice = *fastest->choose(position, nodes, {});
        EXPECT_EQ(choice.step, expected.step);
        EXPECT_EQ(choice.nodes, expected.nodes);
    }
}

TEST(PackedFlat, AgreesWithThePlainBoard) {
    Random random(5);
    for (const Rules& rules : every_merge_option(Shape::flat(4))) {
        const Mover mover(rules);
        const PlainFlat plain(mover);
        const PackedFlat packed(rules);
        for (int trial = 0; trial < 200; ++trial) {
            const Board board = random_position(rules.shape, random, 11).board;
            const PackedFlat::State state = *PackedFlat::pack(board);
            ASSERT_EQ(packed.evaluate(state), plain.evaluate(board));
            ASSERT_EQ(PackedFlat::points(state), plain.points(board));
            ASSERT_EQ(std::popcount(PackedFlat::gaps(state)), empty_cells(rules.shape, board));
            for (const Direction direction : all_directions) {
                ASSERT_EQ(packed.slide(state, direction),
                          PackedFlat::pack(plain.slide(board, direction)));
            }
        }
    }
}

TEST(PackedFlat, SearchesToThePlainBoardsValues) {
    const Mover mover(Rules::classic());
    const PlainFlat plain(mover);
    const PackedFlat packed(mover.rules());
    const std::stop_token never;
    Random random(6);
    for (int trial = 0; trial < 20; ++trial) {
        const Board board = random_position(mover.shape(), random, 11).board;
        // Two moves deep, every cached value is exact, so the different keys cannot matter.
        EXPECT_EQ(Expectimax(packed, {10, 2, 10'000}, never).run(*PackedFlat::pack(board)),
                  Expectimax(plain, {10, 2, 10'000}, never).run(board));
    }
}

TEST(PackedFlat, RefusesTilesThatCouldOutgrowIt) {
    Board board;
    board[Cell(0)] = 15;
    EXPECT_TRUE(PackedFlat::pack(board));
    board[Cell(5)] = 15;
    EXPECT_FALSE(PackedFlat::pack(board));
}

}  // namespace
}  // namespace cube2048::coach_testing

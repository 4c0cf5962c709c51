// Move generation on each path beside the plain engine, and the time from nothing to a hint.
#include <benchmark/benchmark.h>

#include "cube2048/selfplay.hpp"
#include "engine/coach/search/cube/cube_kernel.hpp"
#include "engine/coach/search/flat/flat_boards.hpp"

namespace cube2048::coach {
namespace {

/// A batch of positions from one real game.
std::vector<Position> middle_game(const Rules& rules) {
    Game game(rules);
    const Coach coach(rules);
    std::vector<Position> positions;
    for (std::uint32_t i = 0; i < batch_size; ++i) {
        play_on(game, coach, Level::Fast, 100 + 10 * i);
        positions.push_back(game.position());
    }
    return positions;
}

void plain_engine(benchmark::State& state, const Rules& rules) {
    const std::vector<Position> positions = middle_game(rules);
    const Mover mover(rules);
    std::vector<Advice> moves;
    for (const Step& step : mover.steps()) {
        moves.push_back(mover.spell(Hold(), step));
    }
    for ([[maybe_unused]] auto round : state) {
        for (const Position& position : positions) {
            for (const Advice& move : moves) {
                Position after = position;
                after.hold = move.hold;
                benchmark::DoNotOptimize(play_without_dealing(rules, after, move.move));
            }
        }
    }
    state.SetItemsProcessed(state.iterations() * batch_size * std::ssize(moves));
}

void one_board(benchmark::State& state, const Rules& rules) {
    const std::vector<Position> positions = middle_game(rules);
    const Mover mover(rules);
    for ([[maybe_unused]] auto round : state) {
        for (const Position& position : positions) {
            for (const Step& step : mover.steps()) {
                Board after = position.board;
                benchmark::DoNotOptimize(mover.make(step, after));
            }
        }
    }
    state.SetItemsProcessed(state.iterations() * batch_size * std::ssize(mover.steps()));
}

/// Unlike the others, this also evaluates every position that it makes.
void cube_batch(benchmark::State& state, Instructions instructions) {
    const Mover mover(Rules::hard());
    const CubeKernel kernel(mover, {}, instructions);
    const std::vector<Position> positions = middle_game(mover.rules());
    std::array<const Board*, batch_size> boards{};
    for (int lane = 0; lane < batch_size; ++lane) {
        boards[lane] = &positions[lane].board;
    }
    Batch batch;
    std::vector<Scores> scores(mover.steps().size());
    for ([[maybe_unused]] auto round : state) {
        batch.put(boards, mover.shape());
        kernel.expand(batch, scores.data());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * batch_size * std::ssize(scores));
}

void packed_flat(benchmark::State& state) {
    const PackedFlat flat(Rules::classic());
    std::vector<PackedFlat::State> boards;
    for (const Position& position : middle_game(Rules::classic())) {
        boards.push_back(*PackedFlat::pack(position.board));
    }
    for ([[maybe_unused]] auto round : state) {
        for (const PackedFlat::State board : boards) {
            for (const Direction direction : all_directions) {
                benchmark::DoNotOptimize(flat.slide(board, direction));
            }
        }
    }
    state.SetItemsProcessed(state.iterations() * batch_size * std::ssize(all_directions));
}

/// A new coach and one strong hint, under the merge rule that costs most.
void first_hint(benchmark::State& state, Shape::Kind kind) {
    const Rules rules{.shape = {kind, static_cast<int>(state.range(0))}, .merge = MergeRule::Chain};
    const std::vector<Position> positions = middle_game(rules);
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(Coach(rules).advise(positions[next++ % 4], Level::Strong));
    }
}

BENCHMARK_CAPTURE(plain_engine, cube, Rules::hard());
BENCHMARK_CAPTURE(one_board, cube, Rules::hard());
BENCHMARK_CAPTURE(cube_batch, portable, Instructions::Portable);
BENCHMARK_CAPTURE(cube_batch, best, best_instructions());
BENCHMARK_CAPTURE(plain_engine, flat, Rules::classic());
BENCHMARK_CAPTURE(one_board, flat, Rules::classic());
BENCHMARK(packed_flat);
BENCHMARK_CAPTURE(first_hint, cube, Shape::Kind::Cube)
    ->DenseRange(Shape::min_cube, Shape::max_cube)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(first_hint, flat, Shape::Kind::Flat)
    ->DenseRange(Shape::min_flat, Shape::max_flat)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cube2048::coach

BENCHMARK_MAIN();

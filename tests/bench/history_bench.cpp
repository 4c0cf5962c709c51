// How loading, undo, jumping and saving scale with a game's length, which is each one's argument.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "app/platform/file_storage.hpp"
#include "app/platform/player_files.hpp"
#include "app/store/store.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "app/tasks/thread_tasks.hpp"
#include "tests/engine/random_play.hpp"
#include "tests/store/scratch_folder.hpp"

namespace cube2048::test {
namespace {

Game game_for(const benchmark::State& state) {
    return long_game(static_cast<std::uint32_t>(state.range(0)));
}

void load(benchmark::State& state) {
    const ScratchFolder folder;
    folder.write("game", write_record(game_for(state)));
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(platform::read_record_file(folder / "game"));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Enough undos to include the costliest, which replays from a checkpoint.
void undo_2000_times(benchmark::State& state) {
    const Game whole = game_for(state);
    Game game;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        game = whole;
        state.ResumeTiming();
        for (int i = 0; i < 2000; ++i) {
            game.play(Command::Undo);
        }
    }
}

/// To the move just before a checkpoint, which is the farthest from one.
void worst_jump(benchmark::State& state) {
    const Game game = game_for(state);
    Dice dice(1);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(
            game.position_after(dice.below(game.plies().size() / 512) * 512 + 511));
    }
}

void save_move(benchmark::State& state, bool wait_for_file) {
    const ScratchFolder folder;
    platform::FileStorage storage(folder.path());
    ThreadTasks tasks;
    store::Store saves(storage, tasks);
    Game game = saves.start(game_for(state));
    saves.flush();
    const Token twist = token_of("R");
    for ([[maybe_unused]] auto round : state) {
        game.play(twist);
        saves.record(game, twist);
        if (wait_for_file) {
            saves.flush();
        }
    }
}

/// With this many past games.
void start_up(benchmark::State& state) {
    const ScratchFolder folder;
    platform::FileStorage storage(folder.path());
    InlineTasks tasks;
    {
        store::Store saves(storage, tasks);
        const Game played = long_game(100);
        for (int game = 0; game <= state.range(0); ++game) {
            benchmark::DoNotOptimize(saves.start(played));
        }
    }
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(store::Store(storage, tasks).revision());
    }
}

void long_games(benchmark::internal::Benchmark* runs) {
    runs->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

void short_and_long_games(benchmark::internal::Benchmark* runs) {
    runs->Arg(10)->Arg(1'000'000)->Iterations(2000)->Unit(benchmark::kMicrosecond);
}

BENCHMARK(load)->Apply(long_games);
BENCHMARK(undo_2000_times)->Apply(long_games);
BENCHMARK(worst_jump)->Apply(long_games);
BENCHMARK(start_up)->Arg(1000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(save_move, for_the_frame, false)->Apply(short_and_long_games);
BENCHMARK_CAPTURE(save_move, until_written, true)->Apply(short_and_long_games);

}  // namespace
}  // namespace cube2048::test

BENCHMARK_MAIN();

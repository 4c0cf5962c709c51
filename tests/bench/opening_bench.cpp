// How long the frame's thread is held while a very long game is pasted, left and resumed.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/session/headless_host.hpp"
#include "app/session/session.hpp"
#include "app/store/memory_storage.hpp"
#include "app/tasks/thread_tasks.hpp"

namespace cube2048 {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

std::string five_million_twists() {
    std::string record = "cube2048: 1\ntwist-tiles: 0\nmoves:\n";
    for (int line = 0; line < 500'000; ++line) {
        record += "U R F D L B M E S U'\n";
    }
    return record;
}

void open_a_long_game(benchmark::State& state) {
    HeadlessHost host;
    store::MemoryStorage storage;
    ThreadTasks tasks;
    LocalCoach coach(tasks);
    Stage stage;
    Session session({host, storage, tasks, coach}, stage);
    double now = 0;
    double longest = 0;
    const auto timed = [&](const auto& call) {
        const auto start = std::chrono::steady_clock::now();
        call();
        longest = std::max(longest, Milliseconds(std::chrono::steady_clock::now() - start).count());
    };
    const auto run_frames = [&] {
        while (session.is_loading()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            timed([&] { session.advance(now += 0.002); });
        }
    };
    std::string record = five_million_twists();
    while (state.KeepRunning()) {
        timed([&] { session.games().open_text(std::exchange(record, {})); });
        run_frames();
        timed([&] { session.games().start(Game()); });
        timed([&] { session.games().take_back(); });
        run_frames();
    }
    state.counters["moves"] = session.game().position().moves;
    state.counters["longest_hold_ms"] = longest;
}

BENCHMARK(open_a_long_game)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cube2048

BENCHMARK_MAIN();

// The solver on Scrambles with no new tiles, beside the plain search. See docs/benchmarks.md.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "cube2048/exact_coach.hpp"
#include "tests/coach/plain_search.hpp"
#include "tests/coach/puzzle_maker.hpp"

namespace cube2048::coach_testing {
namespace {

Rules pieces_alone(std::int64_t pieces, std::int64_t seed) {
    Rules rules = Rules::scrambled(static_cast<int>(pieces), 0, seed);
    rules.spawn = Spawn::None;
    return rules;
}

/// Processor time, which other programs disturb less than they do the clock.
template <class Work>
double milliseconds_of(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(benchmark::State& state, std::vector<double> times, int answered) {
    std::ranges::sort(times);
    state.counters["of"] = static_cast<double>(times.size());
    state.counters["answered"] = answered;
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
    state.counters["worst_ms"] = times.back();
}

/// The plain search tries each length in turn too. Where it gives up, its time is too short.
void beside_plain_search(benchmark::State& state) {
    double plain = 0;
    double fast = 0;
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 1; seed <= 8; ++seed) {
            const Rules rules = pieces_alone(state.range(0), seed);
            fast += milliseconds_of([&] { solve(rules, opening(rules)); });
        }
        // Afterwards, or the solver would be timed while the heap tidies what this has freed.
        for (int seed = 1; seed <= 8; ++seed) {
            const Rules rules = pieces_alone(state.range(0), seed);
            plain += milliseconds_of([&] {
                Solution found;
                for (int most = 1; found.status == Solution::Status::NoSolution; ++most) {
                    found = plain_search(rules, opening(rules), most);
                }
                state.counters["plain_gave_up"] += found.status == Solution::Status::Solved ? 0 : 1;
            });
        }
    }
    state.counters["plain_ms"] = plain;
    state.counters["solver_ms"] = fast;
    state.counters["times_faster"] = plain / fast;
}

/// Its arguments are the pieces, the seeds from 1 up, and the limit as a multiple of the default.
void scrambles(benchmark::State& state) {
    std::vector<double> times;
    int proved = 0;
    std::uint64_t most_positions = 0;
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 1; seed <= state.range(1); ++seed) {
            const Rules rules = pieces_alone(state.range(0), seed);
            times.push_back(milliseconds_of([&] {
                const Solution found =
                    solve(rules, opening(rules), state.range(2) * default_solver_limit);
                proved += found.status == Solution::Status::Solved ? 1 : 0;
                most_positions = std::max(most_positions, found.positions);
            }));
        }
    }
    report(state, times, proved);
    state.counters["most_positions"] = static_cast<double>(most_positions);
}

/// Hints in random puzzles with fittings, up to three random moves off a shortest line.
void hints_among_fittings(benchmark::State& state) {
    Random random(1);
    std::vector<double> times;
    int answered = 0;
    for ([[maybe_unused]] auto round : state) {
        while (times.size() < 300) {
            const Recipe recipe{.pieces = static_cast<int>(state.range(0)), .fittings = 3};
            Game game(random_puzzle({}, recipe, random));
            Solution shortest = solve(game.rules(), game.position(), review_solver_limit / 8);
            if (shortest.status != Solution::Status::Solved) {
                continue;
            }
            shortest.tokens.resize(random() % shortest.tokens.size());
            for (const Move token : shortest.tokens) {
                game.play(token);
            }
            for (auto strays = random() % 4; strays > 0 && !game.is_over(); --strays) {
                play_random_move(game, random);
            }
            times.push_back(milliseconds_of([&] {
                answered += exact_hint(game).value().way.status != Way::Status::Unknown ? 1 : 0;
            }));
        }
    }
    report(state, times, answered);
}

BENCHMARK(beside_plain_search)->Arg(6)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(scrambles)
    ->Args({8, 100, 1})
    ->Args({9, 100, 1})
    ->Args({10, 100, 1})
    ->Args({12, 8, 20})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(hints_among_fittings)->DenseRange(3, 6)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace cube2048::coach_testing

BENCHMARK_MAIN();

// Tunes the cube search's weights by an evolution strategy, and prints them after each generation.
// Usage: coach-tuner [GENERATIONS [NODES]]

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

#include "engine/coach/search/cube/cube_search.hpp"
#include "tools/evolution.hpp"

namespace {

using namespace cube2048;
using coach::CubeWeights;

struct Knob {
    const char* name;
    std::int16_t CubeWeights::* weight;
    /// How far a trial strays from the current value.
    double spread;
    double least;
    double most;
};

constexpr std::array knobs{
    Knob{"rarity", &CubeWeights::rarity, 3, 0, 40},
    Knob{"extra_tile", &CubeWeights::extra_tile, 12, 4, 128},
    Knob{"first_waiting", &CubeWeights::first_waiting, 7, -64, 128},
    Knob{"second_waiting", &CubeWeights::second_waiting, 9, -64, 128},
    Knob{"later_waiting", &CubeWeights::later_waiting, 12, -64, 128},
    Knob{"crosswise", &CubeWeights::crosswise, 6, -64, 64},
    Knob{"waiting_rarity", &CubeWeights::waiting_rarity, 2, 0, 30},
    Knob{"huddle", &CubeWeights::huddle, 1.5, 0, 20},
    Knob{"staircase", &CubeWeights::staircase, 2, -20, 20},
    Knob{"comfort", &CubeWeights::comfort, 1.5, 0, 16},
    Knob{"crowding", &CubeWeights::crowding, 8, 0, 120},
    Knob{"impatience", &CubeWeights::impatience, 12, 8, 100},
};

using Point = std::array<double, knobs.size()>;

constexpr int trials = 24;
constexpr int survivors = 8;
constexpr int games_per_trial = 12;
/// Published results use seeds below this.
constexpr std::uint64_t first_seed = 1'000'000;

CubeWeights weights_at(const Point& point) {
    CubeWeights weights;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        weights.*knobs[i].weight = static_cast<std::int16_t>(std::lround(point[i]));
    }
    return weights;
}

/// Hard rules with tiles that never merge, as in a game's last stretch, so that games end soon.
Rules late_game(std::uint64_t seed) {
    constexpr int dead_tiles = 10;
    Rules rules = Rules::hard(seed);
    rules.start.resize(rules.shape.cell_count());
    for (int i = 0; i < dead_tiles; ++i) {
        rules.start[draw(seed, i) % 5 + 5 * i] = static_cast<Rank>(20 + i);
    }
    return rules;
}

/// The mean number of times that a game's length doubles.
double endurance(const CubeWeights& weights, std::uint64_t seed, std::uint64_t nodes) {
    const coach::Mover mover(Rules::hard());
    const auto search = coach::make_cube_search(mover, weights);
    double total = 0;
    for (int game = 0; game < games_per_trial; ++game) {
        const Rules rules = late_game(seed + game);
        Position position = opening(rules);
        while (!is_over(rules, position)) {
            const Advice advice =
                mover.spell(position.hold, *search->choose(position, nodes, {})->step);
            position.hold = advice.hold;
            play(rules, position, advice.move);
        }
        total += std::log2(position.moves);
    }
    return total / games_per_trial;
}

double stray(std::size_t knob, double value, double step) {
    return std::clamp(value + knobs[knob].spread * step, knobs[knob].least, knobs[knob].most);
}

}  // namespace

int main(int argc, char** argv) try {
    const int generations = argc > 1 ? std::stoi(argv[1]) : 40;
    const std::uint64_t nodes = argc > 2 ? std::stoull(argv[2]) : 1'344;
    Point centre;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        centre[i] = CubeWeights{}.*knobs[i].weight;
    }
    for (int generation = 0; generation < generations; ++generation) {
        const std::uint64_t seed = first_seed + generation * games_per_trial;
        const auto judge = [&](const Point& point) {
            return endurance(weights_at(point), seed, nodes);
        };
        const double mean =
            cube2048::tools::evolve(centre, {trials, survivors, seed}, stray, judge);
        std::cout << "moves " << std::lround(std::exp2(mean));
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            std::cout << ' ' << knobs[i].name << '=' << std::lround(centre[i]);
        }
        std::cout << '\n' << std::flush;
    }
} catch (const std::exception&) {
    std::cerr << "usage: coach-tuner [GENERATIONS [NODES]], both whole numbers\n";
    return 2;
}

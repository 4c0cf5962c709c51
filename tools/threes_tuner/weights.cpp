#include <array>
#include <cmath>
#include <iostream>

#include "engine/coach/search/threes/threes_search.hpp"
#include "tools/evolution.hpp"
#include "tools/threes_tuner/commands.hpp"

namespace cube2048::tools {
namespace {

using coach::ThreesWeights;

struct Knob {
    const char* name;
    int ThreesWeights::* weight;
    /// How far a trial strays from the current value.
    double spread;
};

constexpr std::array knobs{
    Knob{"rarity", &ThreesWeights::rarity, 7},
    Knob{"small", &ThreesWeights::small, 14},
    Knob{"one_by_two", &ThreesWeights::one_by_two, 20},
    Knob{"twins", &ThreesWeights::twins, 20},
    Knob{"twins_rarity", &ThreesWeights::twins_rarity, 5},
    Knob{"parted", &ThreesWeights::parted, 12},
    Knob{"staircase", &ThreesWeights::staircase, 12},
    Knob{"clash", &ThreesWeights::clash, 14},
    Knob{"cliff", &ThreesWeights::cliff, 4},
    Knob{"trapped", &ThreesWeights::trapped, 14},
    Knob{"zigzag", &ThreesWeights::zigzag, 14},
    Knob{"edge", &ThreesWeights::edge, 4},
};

using Point = std::array<double, knobs.size()>;

constexpr int trials = 20;
constexpr int survivors = 6;

/// The mean number of times that a game's length doubles, at two moves deep.
double endurance(Shape::Kind kind, const Point& point, std::uint64_t seed) {
    const bool is_flat = kind == Shape::Kind::Flat;
    Rules rules = is_flat ? Rules::threes() : Rules::threes_cube();
    ThreesWeights weights;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        weights.*knobs[i].weight = static_cast<int>(std::lround(point[i]));
    }
    const coach::Mover mover(rules);
    const auto search = coach::make_threes_search(mover, weights);
    const int games = is_flat ? 40 : 4;
    double total = 0;
    for (int game = 0; game < games; ++game) {
        rules.seed = seed + game;
        Position position = opening(rules);
        // Tiles that never merge, as in a game's last stretch, make a cube's games end soon.
        for (int dead = 0; !is_flat && dead < 18; ++dead) {
            position.board[Cell(3 * dead + dead % 3)] = static_cast<Rank>(20 + dead);
        }
        while (!is_over(rules, position)) {
            const Advice advice =
                mover.spell(position.hold, *search->choose(position, 100, {})->step);
            position.hold = advice.hold;
            play(rules, position, advice.move);
        }
        total += std::log2(position.moves);
    }
    return total / games;
}

double stray(std::size_t knob, double value, double step) {
    return value + knobs[knob].spread * step;
}

}  // namespace

void tune_weights(Shape::Kind kind, int generations) {
    Point centre;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        centre[i] = ThreesWeights::for_shape({kind}).*knobs[i].weight;
    }
    for (int generation = 0; generation < generations; ++generation) {
        const std::uint64_t seed = first_tuning_seed + 100ULL * generation;
        const auto judge = [&](const Point& point) { return endurance(kind, point, seed); };
        const double mean = evolve(centre, {trials, survivors, seed}, stray, judge);
        std::cout << "moves " << std::lround(std::exp2(mean)) << ':';
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            std::cout << " ." << knobs[i].name << " = " << std::lround(centre[i]) << ',';
        }
        std::cout << '\n' << std::flush;
    }
}

}  // namespace cube2048::tools

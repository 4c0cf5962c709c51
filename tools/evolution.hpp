#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <random>
#include <utility>
#include <vector>

namespace cube2048::tools {

struct Generation {
    int trials = 0;
    int survivors = 0;
    std::uint64_t seed = 0;
};

/// Moves `centre` to the mean of the best trials around it, and returns the mean of all results.
/// `stray(knob, value, step)` moves one knob by a standard normal step, and `judge` scores a point.
template <std::size_t Knobs, class Stray, class Judge>
double evolve(std::array<double, Knobs>& centre, Generation generation, Stray stray, Judge judge) {
    using Point = std::array<double, Knobs>;
    std::mt19937_64 random(generation.seed);
    std::normal_distribution<double> normal;
    std::vector<std::pair<double, Point>> results;
    double mean = 0;
    for (int trial = 0; trial < generation.trials; ++trial) {
        Point point;
        for (std::size_t i = 0; i < Knobs; ++i) {
            point[i] = stray(i, centre[i], normal(random));
        }
        mean += results.emplace_back(judge(point), point).first;
    }
    std::ranges::sort(results, std::greater{});
    centre = {};
    for (int best = 0; best < generation.survivors; ++best) {
        for (std::size_t i = 0; i < Knobs; ++i) {
            centre[i] += results[best].second[i] / generation.survivors;
        }
    }
    return mean / generation.trials;
}

}  // namespace cube2048::tools

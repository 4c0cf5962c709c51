#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "cube2048/presets.hpp"

namespace cube2048::tools {

/// Games of one preset, on consecutive seeds.
struct Trial {
    const Preset& preset;
    std::uint64_t first_seed = 0;
    std::uint64_t games = 0;
    /// A game is cut short at this many moves.
    std::uint32_t length = 0;
};

class Sample {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    int count() const { return count_; }
    double mean() const { return sum_ / count_; }

    /// The mean and half its 95% confidence interval.
    std::string text(int decimals) const {
        if (count_ < 2) {
            return "";
        }
        const double freedom = count_ - 1;
        const double variance = std::max(0.0, squares_ - sum_ * mean()) / freedom;
        // Student's t, to within 1% from five values up.
        const double t = 1.96 + 2.37 / freedom + 3.3 / (freedom * freedom);
        return fmt::format("{:.{}f} ± {:.{}f}", mean(), decimals, t * std::sqrt(variance / count_),
                           decimals);
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// Each simulated player's results beside their accuracy.
void print_players(const Trial& trial);
/// For each grade, the loss that a review gives beside what the move costs in continued play.
void print_losses(const Trial& trial);

}  // namespace cube2048::tools

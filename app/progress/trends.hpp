#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "app/progress/scores.hpp"

/// Whether the player is getting better. Only their own games count, and each list is oldest first.
namespace cube2048::progress {

/// A review of fewer moves says too little.
inline constexpr std::uint32_t fewest_judged_moves = 8;

struct AccuracyPoint {
    Time when;
    /// From 0 to 100.
    double accuracy = 0;
    bool assisted = false;
};

/// A Scramble that earned a medal, and had a par.
struct ParPoint {
    Time when;
    std::uint32_t moves = 0;
    std::uint32_t par = 0;
    Medal medal = Medal::None;

    double ratio() const { return static_cast<double>(moves) / par; }
};

struct HabitTrend {
    /// `Steady` unless the change is larger than chance would make it.
    enum class Way : std::uint8_t { Steady, Fading, Growing };

    /// As in `HabitName`.
    std::string_view key;
    const char* name = nullptr;
    /// In a hundred judged moves: in the latest reviews, and in as many before them.
    double recent = 0;
    double earlier = 0;
    Way way = Way::Steady;
};

struct Trends {
    std::vector<AccuracyPoint> accuracy;
    std::vector<ParPoint> against_par;
    /// The habits that the last twenty reviews show, the most frequent now first.
    std::vector<HabitTrend> habits;
    /// By `Medal`. A Scramble counts once, with its best.
    std::array<int, 5> medal_counts{};

    int medals(Medal medal) const { return medal_counts[static_cast<std::size_t>(medal)]; }
};

/// For each value, the mean of it and those before it, up to `count` in all.
std::vector<double> running_mean(std::span<const double> values, int count);

Trends tally_trends(const Results& results);

}  // namespace cube2048::progress

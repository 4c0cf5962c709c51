#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace cube2048 {
struct Debrief;
}

namespace cube2048::progress {

/// What is kept of a game's review.
struct ReviewNote {
    struct HabitTally {
        std::uint32_t count = 0;
        double cost = 0;

        friend bool operator==(HabitTally, HabitTally) = default;
    };

    /// The moves that were reviewed, and those of them that count for accuracy.
    std::uint32_t moves = 0;
    std::uint32_t judged = 0;
    /// From 0 to 100.
    double accuracy = 0;
    /// By `HabitName::key`. Only those that the game showed.
    std::map<std::string, HabitTally> habits;
    /// Whether the game had had no help when it was reviewed. `GameResult::take_review` sets it.
    bool unaided = false;

    static ReviewNote of(const Debrief& debrief);

    friend bool operator==(const ReviewNote&, const ReviewNote&) = default;
};

}  // namespace cube2048::progress

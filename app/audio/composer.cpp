#include "app/audio/composer.hpp"

#include <array>

namespace cube2048::audio {

std::vector<int> Composer::next_beat() {
    constexpr unsigned bar_beats = 8;
    // Open fifths on C, A, D and G.
    constexpr std::array<std::array<int, 2>, 4> chords{{{-5, -2}, {-6, -3}, {-4, -1}, {-7, -4}}};
    constexpr std::array leaps{-2, -1, -1, 1, 1, 2};
    constexpr int lowest = 2;
    constexpr int highest = 10;

    std::vector<int> steps;
    const unsigned place = beat_ % bar_beats;
    if (place == 0) {
        const auto& chord = chords[beat_ / bar_beats % chords.size()];
        steps.assign(chord.begin(), chord.end());
    }
    // The tune favours the strong beats, and takes a breath before each chord.
    const unsigned percent = place == bar_beats - 1 ? 0 : place % 2 == 0 ? 75 : 35;
    if (random_() % 100 < percent) {
        const int leap = leaps[random_() % leaps.size()];
        tune_ += tune_ + leap < lowest || tune_ + leap > highest ? -leap : leap;
        steps.push_back(tune_);
    }
    ++beat_;
    return steps;
}

}  // namespace cube2048::audio

#include "app/audio/composer.hpp"

namespace cube2048::audio {

const Style& style_of(Landscape landscape) {
    using std::chrono_literals::operator""ms;
    // clang-format off
    static constexpr std::array<Style, landscape_count> styles{{
        // Hills: soft strings.
        {750ms, {8, 3, 8, 3, 8, 3, 8, 0}, {-5, -6, -4, -7}, 3, 2, {0.03F, 3.5F, 0.2F, 1.002F}},
        // Dunes: a reed over a drone.
        {900ms, {9, 0, 4, 7, 0, 6, 3, 0}, {-9, -9, -7, -9}, 1, 1, {0.25F, 2.6F, 0.7F, 1.004F}},
        // Islands: a marimba, off the beat.
        {330ms, {9, 0, 2, 9, 0, 2, 9, 3}, {-7, -5, -7, -4}, 2, 3, {0.004F, 0.6F, 0.5F, 4}},
        // Canyon: a low, slow guitar.
        {820ms, {9, 5, 0, 0, 8, 5, 0, 0}, {-6, -6, -9, -8}, 0, 3, {0.005F, 2.4F, 0.9F, 2}},
        // Glacier: glass.
        {1000ms, {8, 0, 5, 2, 7, 0, 4, 0}, {-4, -5, -6, -5}, 8, 3, {0.003F, 4, 0.1F, 2.76F}},
        // Foundry: clockwork.
        {280ms, {10, 0, 8, 0, 10, 0, 8, 6}, {-8, -8, -6, -7}, 4, 1, {0.002F, 0.35F, 0.8F, 1.5F}},
        // Forest: a flute.
        {520ms, {8, 6, 6, 0, 7, 4, 0, 0}, {-7, -4, -5, -6}, 6, 2, {0.09F, 1.3F, 0.05F, 2.003F}},
        // Summit: bells.
        {600ms, {10, 4, 8, 4, 9, 4, 8, 2}, {-5, -7, -6, -10}, 5, 3, {0.004F, 4, 0.45F, 3}},
    }};
    // clang-format on
    return styles[static_cast<int>(landscape)];
}

std::vector<Note> Composer::next_beat(Landscape landscape) {
    constexpr int range = 7;
    constexpr int fifth = 3;
    const Style& style = style_of(landscape);
    std::vector<Note> notes;
    const std::size_t place = beat_ % style.rhythm.size();
    if (place == 0) {
        const int root = style.roots[beat_ / style.rhythm.size() % style.roots.size()];
        notes = {{landscape, root}, {landscape, root + fifth}};
    }
    if (random_() % 10 < style.rhythm[place]) {
        const int size = 1 + static_cast<int>(random_() % style.widest_leap);
        const int leap = random_() % 2 == 0 ? size : -size;
        tune_ += tune_ + leap < 0 || tune_ + leap >= range ? -leap : leap;
        notes.push_back({landscape, style.lowest + tune_});
    }
    ++beat_;
    return notes;
}

}  // namespace cube2048::audio

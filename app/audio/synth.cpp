#include "app/audio/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace cube2048::audio {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Adds `sample(seconds, left)` under the envelope; `left` falls from 1 to 0.
template <typename Sample>
void add_shaped(Wave& wave, Envelope envelope, Sample sample) {
    const auto first = static_cast<std::size_t>(envelope.start * sample_rate);
    const auto count = static_cast<std::size_t>(envelope.length * sample_rate);
    wave.resize(std::max(wave.size(), first + count));
    for (std::size_t i = 0; i < count; ++i) {
        const float seconds = static_cast<float>(i) / sample_rate;
        const float rise = std::min(seconds / envelope.attack, 1.0F);
        const float left = 1 - seconds / envelope.length;
        const float gain = rise * rise * (3 - 2 * rise) * left * left * left;
        wave[first + i] += envelope.level * gain * sample(seconds, left);
    }
}

}  // namespace

float pentatonic_hertz(int step) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    constexpr float middle_c = 261.63F;
    const int degree = (step % 5 + 5) % 5;
    const int octave = (step - degree) / 5;
    return middle_c * std::exp2(static_cast<float>(12 * octave + semitones[degree]) / 12);
}

void add_tone(Wave& wave, float hertz, float brightness, Envelope envelope) {
    add_shaped(wave, envelope, [&](float seconds, float left) {
        const float phase = full_turn * hertz * seconds;
        const float glow = brightness * left * left * left;
        return std::sin(phase) + glow * (std::sin(2 * phase) + 0.4F * left * std::sin(4 * phase));
    });
}

void add_breath(Wave& wave, float hertz, Envelope envelope) {
    std::minstd_rand noise;
    const float tuning = full_turn * hertz / sample_rate;
    float low = 0;
    float band = 0;
    // A state-variable filter, damped enough not to whistle.
    add_shaped(wave, envelope, [&](float /*seconds*/, float /*left*/) {
        const float white = static_cast<float>(noise() % 2001) / 1000 - 1;
        low += tuning * band;
        band += tuning * (white - low - 0.7F * band);
        return band;
    });
}

}  // namespace cube2048::audio

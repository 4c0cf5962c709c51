#pragma once

#include <vector>

namespace cube2048::audio {

inline constexpr int sample_rate = 44100;

/// Mono samples from -1 to 1.
using Wave = std::vector<float>;

/// How a sound swells and dies away. Times are in seconds, and it is silent at both ends.
struct Envelope {
    float start = 0;
    float attack = 0.005F;
    float length = 0.3F;
    float level = 0.2F;
};

/// Step 0 is middle C, and five steps make an octave. No two notes of this scale clash, so effects
/// and music can fall on each other in any order.
float pentatonic_hertz(int step);

/// A round note whose overtones fade first, as a struck bar's do. `brightness` is their strength.
void add_tone(Wave& wave, float hertz, float brightness, Envelope envelope);
/// A breath of noise in the band around `hertz`.
void add_breath(Wave& wave, float hertz, Envelope envelope);

}  // namespace cube2048::audio

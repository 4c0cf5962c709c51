#pragma once

#include "app/audio/synth.hpp"
#include "app/play/sound.hpp"

namespace cube2048::audio {

Wave effect_wave(Cue cue);

/// A note of the music, by its step of the scale. Low ones are long and swell slowly.
Wave music_wave(int step);

}  // namespace cube2048::audio

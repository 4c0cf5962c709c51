#pragma once

#include "app/audio/composer.hpp"
#include "app/audio/synth.hpp"
#include "app/play/sound.hpp"

namespace cube2048::audio {

Wave effect_wave(Cue cue);

/// Low notes are long, and swell slowly.
Wave music_wave(Note note);

}  // namespace cube2048::audio

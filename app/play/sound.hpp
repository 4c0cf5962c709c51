#pragma once

#include <compare>
#include <cstdint>

#include "cube2048/board.hpp"

namespace cube2048::audio {

enum class Effect : std::uint8_t { Slide, Twist, Merge, Refusal, NewTop, Win, End };

/// An effect, with the tile that sets its pitch.
struct Cue {
    Effect effect = Effect::Slide;
    Rank rank = no_tile;

    friend auto operator<=>(Cue, Cue) = default;
};

/// Volumes run from 0 to 1.
struct Mix {
    float effects_volume = 0.7F;
    float music_volume = 0.5F;
    bool music = false;
    bool muted = false;

    friend bool operator==(Mix, Mix) = default;
};

}  // namespace cube2048::audio

#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "cube2048/board.hpp"

namespace cube2048 {
struct Outcome;
}  // namespace cube2048

namespace cube2048::audio {

enum class Effect : std::uint8_t {
    Slide,
    Twist,
    Merge,
    DoubleMerge,
    /// Three merges or more in one slide.
    TripleMerge,
    Refusal,
    NewTop,
    Win,
    End,
    /// The goal tile breaks, at the start of a Scramble.
    Shatter
};

constexpr bool is_pitched(Effect effect) {
    return effect == Effect::Merge || effect == Effect::DoubleMerge ||
           effect == Effect::TripleMerge || effect == Effect::NewTop;
}

/// An effect, with the tile that sets its pitch.
struct Cue {
    Effect effect = Effect::Slide;
    Rank rank = no_tile;

    friend auto operator<=>(Cue, Cue) = default;
};

/// What a move sounds like.
std::vector<Cue> cues_of(const Outcome& outcome);

/// Volumes run from 0 to 1.
struct Mix {
    float effects_volume = 0.7F;
    float music_volume = 0.5F;
    bool music = false;
    bool muted = false;

    friend bool operator==(Mix, Mix) = default;
};

}  // namespace cube2048::audio

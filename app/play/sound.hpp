#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "cube2048/board.hpp"
#include "render/landscape.hpp"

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
    Shatter,
    IceCracks,
    BoltSprings,
    /// Stars land on a result card. The cue's rank is how many.
    Stars,

};

constexpr bool takes_rank(Effect effect) {
    return effect == Effect::Merge || effect == Effect::DoubleMerge ||
           effect == Effect::TripleMerge || effect == Effect::NewTop || effect == Effect::Stars;
}

/// When a card's stars land, in seconds. Picture and sound both keep to it.
constexpr float star_lands_at(int star) { return 0.16F + 0.2F * static_cast<float>(star); }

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
    /// Whose music it is.
    Landscape landscape = Landscape::Hills;

    friend bool operator==(Mix, Mix) = default;
};

}  // namespace cube2048::audio

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cube2048/position.hpp"

namespace cube2048 {

/// Something that plays out beside the moves, with `time` running from 0 to 1. Below 0 it waits.
template <typename Subject>
struct Effect {
    Subject subject;
    float time = 0;
};

/// Moves an effect on, and ends it at 1.
template <typename Subject>
void run_effect(std::optional<Effect<Subject>>& effect, float progress) {
    if (effect) {
        effect->time += progress;
        if (effect->time >= 1) {
            effect.reset();
        }
    }
}

/// What a good move sets off.
struct Moments {
    /// A new top tile.
    std::optional<Effect<Tile>> celebration;
    /// The goal tile, just made.
    std::optional<Effect<Tile>> triumph;
    /// The tiles left by a slide that made several merges.
    std::optional<Effect<std::vector<Tile>>> combo;
    /// Points on their way to the score, newest first.
    std::vector<Effect<std::uint64_t>> gains;

    /// For a move whose tiles meet in `delay` seconds.
    void begin(Rank goal, Rank top_before, const Events& events, float delay);
    void advance(float seconds);
    bool is_playing() const { return celebration || triumph || combo || !gains.empty(); }

    /// How far the camera has gone to the goal tile, from 0 to 1.
    float closeness() const;
    /// The board swells by this share as a combo lands.
    float kick() const;
};

}  // namespace cube2048

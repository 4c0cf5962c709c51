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

/// A fitting that a merge has just broken.
struct Release {
    Cell cell;
    Fitting fitting = Fitting::None;
};

/// The ice and the bolts that a move did away with.
std::vector<Release> releases_of(const Position& before, const Position& after,
                                 const Events& events);

/// The times of a triumph, as shares of it.
namespace triumph_times {
/// The goal has risen in two halves, which now meet.
inline constexpr float whole = 0.26F;
/// All is in place. A triumph that is held stays here.
inline constexpr float peak = 0.72F;
}  // namespace triumph_times

/// What a good move sets off.
struct Moments {
    /// A new top tile.
    std::optional<Effect<Tile>> celebration;
    /// The goal tile, just made.
    std::optional<Effect<Tile>> triumph;
    /// The triumph waits at its peak, for as long as a card tells of the win.
    bool holds_triumph = false;
    /// The player has asked to get on, so what is left of the win comes at once.
    bool is_hurried = false;
    /// The tiles left by the last slide's merges.
    std::optional<Effect<std::vector<Tile>>> merged;
    std::optional<Effect<std::vector<Release>>> released;
    /// Points on their way to the score, newest first.
    std::vector<Effect<std::uint64_t>> gains;

    /// For a move whose tiles meet in `delay` seconds.
    void begin(Rank goal, const Position& before, const Position& after, const Events& events,
               float delay);
    void hurry();
    void advance(float seconds);
    bool is_playing() const;

    /// How far the goal tile has risen from its cell, from 0 to 1.
    float closeness() const;
    /// How far round the cube has spun for joy, from 0 to 1.
    float pirouette() const;
    /// The board swells by this share as a combo lands.
    float kick() const;
};

}  // namespace cube2048

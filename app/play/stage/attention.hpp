#pragma once

#include <optional>
#include <vector>

#include "app/play/stage/slides.hpp"

namespace cube2048 {

/// Some turns and then, perhaps, a move named in the hold that they reach.
struct Suggestion {
    std::vector<Move> turns;
    std::optional<Move> move;

    /// The slide that it comes to from a hold, if it is one.
    std::optional<FaceSlide> slide_from(Hold hold) const {
        if (!move || !move->is_slide()) {
            return std::nullopt;
        }
        for (const Move turn : turns) {
            hold = hold.after(turn);
        }
        return FaceSlide{hold, move->direction()};
    }

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

/// A slide that the player has begun and not yet made.
struct Aim {
    FaceSlide slide;
    /// From 0 to 1, where letting go would make it.
    float pull = 1;
    /// From 0 to 1, as it is drawn on beyond that. Threes follow it through most of their step.
    float reach = 1;

    friend bool operator==(const Aim&, const Aim&) = default;
};

/// What a moving finger, pointer or key shows a newcomer: the suggestion, or else a tap.
struct Demonstration {
    std::optional<Cell> tap;

    friend bool operator==(const Demonstration&, const Demonstration&) = default;
};

/// What the player is pointing at, or is being pointed to.
struct Attention {
    std::optional<Cell> hovered;
    std::optional<Direction> hovered_button;
    std::optional<Aim> aim;
    /// The tile whose twists are shown.
    std::optional<Cell> chosen;
    /// Where the keys are, while they choose: on that tile, or on a place that it could go to.
    std::optional<Cell> cursor;
    /// From 0 at the top or left.
    std::optional<int> held_layer;
    std::optional<Suggestion> suggestion;
    std::optional<Demonstration> demonstration;
    std::vector<Cell> lit;
    /// The player can make moves, so the board offers them.
    bool offers_moves = true;

    friend bool operator==(const Attention&, const Attention&) = default;
};

}  // namespace cube2048

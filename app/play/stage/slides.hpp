#pragma once

#include <glm/vec2.hpp>

#include "cube2048/position.hpp"

namespace cube2048 {

/// A slide of any face, by the hold that has that face in front.
struct FaceSlide {
    Hold hold;
    Direction direction = Direction::Left;

    /// In the body frame.
    Face face() const { return hold.to_body(Face::Front); }
    /// As (right, down) within the body face.
    glm::vec2 heading() const;

    friend bool operator==(FaceSlide, FaceSlide) = default;
};

/// The hold that has a seen face in front, the same way up as it lies in the net.
Hold hold_showing(Hold hold, Face seen);

/// What a slide would do to a board. Empty if nothing would move.
Events try_slide(const Rules& rules, const Position& position, FaceSlide slide);

/// Of the slides of the face in front, the first that makes the most merges.
FaceSlide best_slide(const Rules& rules, const Position& position, Hold hold);

}  // namespace cube2048

#pragma once

#include <array>
#include <glm/ext/quaternion_float.hpp>
#include <glm/vec2.hpp>

#include "cube2048/hold.hpp"

namespace cube2048 {

/// How a body face is presented.
struct FacePose {
    /// Its column and row in the net.
    glm::vec2 slot;
    /// The angle, clockwise from its rows, at which its numbers stand upright for the player.
    float upright = 0;
    /// Its size in the net, which dips as it changes place.
    float scale = 1;
};

/// How the cube is held on screen, on its way to a hold or free in the player's hand.
class Orientation {
public:
    Orientation() { snap_to({}); }

    void snap_to(Hold hold);
    void turn_to(Hold hold);
    /// Rolls the cube under the pointer, by (right, down) radians.
    void drag(glm::vec2 radians);
    void advance(float seconds);

    bool is_dragged() const { return dragged_; }
    /// A turn has begun since the last frame.
    bool has_just_set_off() const { return time_ == 0; }
    bool is_moving() const { return time_ < 1 || faces_time_ < 1; }
    /// From the body frame to the seen one.
    glm::quat rotation() const;
    Hold nearest_hold() const;
    FacePose face(Face body) const;

private:
    void aim_faces(Hold hold);

    glm::quat from_;
    glm::quat to_;
    float time_ = 1;
    bool dragged_ = false;

    /// The hold that net and numbers are heading for. In a drag, that is the nearest one.
    Hold faces_hold_;
    std::array<FacePose, 6> faces_from_;
    float faces_time_ = 1;
};

}  // namespace cube2048

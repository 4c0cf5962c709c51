#pragma once

#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <numbers>

#include "cube2048/hold.hpp"

/// The engine's whole-number geometry, as the floats that drawing needs. The cube spans -1 to 1.
namespace cube2048 {

inline constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

inline glm::vec3 to_glm(Vector v) { return {v.x, v.y, v.z}; }

/// Enough to read the top and right faces, while the front stays dominant.
inline glm::quat resting_tilt() {
    return glm::angleAxis(glm::radians(21.F), glm::vec3(1, 0, 0)) *
           glm::angleAxis(glm::radians(-27.F), glm::vec3(0, 1, 0));
}

/// From the body frame to the seen one.
inline glm::quat rotation_of(Hold hold) {
    return glm::quat_cast(glm::mat3(to_glm(hold.to_seen(unit(Axis::X))),
                                    to_glm(hold.to_seen(unit(Axis::Y))),
                                    to_glm(hold.to_seen(unit(Axis::Z)))));
}

/// Part of the way through a twist or turn.
inline glm::quat rotation_of(Move move, float progress) {
    const float angle = (move.spin() == Spin::Clockwise ? -quarter_turn : quarter_turn) * progress;
    return glm::angleAxis(angle, to_glm(unit(move.axis())));
}

/// A direction within a face, as (right, down).
inline glm::vec2 within(Face face, Vector direction) {
    return {dot(direction, frame_of(face).right), dot(direction, frame_of(face).down)};
}

/// A direction within a face, as the angle clockwise from its rows.
inline float angle_within(Face face, Vector direction) {
    const glm::vec2 flat = within(face, direction);
    return std::atan2(flat.y, flat.x);
}

/// The same angle, between minus and plus a half turn.
inline float shortest(float angle) { return std::remainder(angle, 4 * quarter_turn); }

/// The middle of a cell as (right, down) on a face that spans -1 to 1.
inline glm::vec2 cell_offset(Shape shape, Cell cell) {
    const Place place = shape.place(cell);
    return (2.F * glm::vec2(place.column, place.row) + 1.F) / static_cast<float>(shape.size) - 1.F;
}

inline glm::vec3 cell_centre(Shape shape, Cell cell) {
    const FaceFrame frame = frame_of(shape.place(cell).face);
    const glm::vec2 offset = cell_offset(shape, cell);
    return to_glm(frame.normal) + to_glm(frame.right) * offset.x + to_glm(frame.down) * offset.y;
}

/// As (right, down).
inline glm::vec2 heading_of(Direction direction) {
    switch (direction) {
        case Direction::Left: return {-1, 0};
        case Direction::Right: return {1, 0};
        case Direction::Up: return {0, -1};
        case Direction::Down: return {0, 1};
    }
    return {};
}

/// As (right, down), for an angle clockwise from the right.
inline glm::vec2 bearing(float angle) { return {std::cos(angle), std::sin(angle)}; }

/// The nearest to a heading of (right, down).
inline Direction direction_of(glm::vec2 heading) {
    if (std::abs(heading.x) > std::abs(heading.y)) {
        return heading.x < 0 ? Direction::Left : Direction::Right;
    }
    return heading.y < 0 ? Direction::Up : Direction::Down;
}

/// Which of the net's four columns and three rows a seen face lies in.
inline glm::vec2 net_slot(Face seen) {
    switch (seen) {
        case Face::Up: return {1, 0};
        case Face::Left: return {0, 1};
        case Face::Front: return {1, 1};
        case Face::Right: return {2, 1};
        case Face::Back: return {3, 1};
        case Face::Down: return {1, 2};
    }
    return {};
}

}  // namespace cube2048

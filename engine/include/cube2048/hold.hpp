#pragma once

#include <cstdint>
#include <span>

#include "cube2048/board.hpp"
#include "cube2048/move.hpp"

namespace cube2048 {

/// A point or direction in the cube's space, in whole numbers.
struct Vector {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr int along(Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }

    friend constexpr Vector operator+(Vector a, Vector b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend constexpr Vector operator*(Vector a, int k) { return {a.x * k, a.y * k, a.z * k}; }
    friend constexpr int dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr bool operator==(Vector, Vector) = default;
};

constexpr Vector unit(Axis axis) {
    return {axis == Axis::X ? 1 : 0, axis == Axis::Y ? 1 : 0, axis == Axis::Z ? 1 : 0};
}

/// `v` after a quarter rotation.
Vector rotated(Vector v, Axis axis, Spin spin);

/// How a face sits in space: where it looks, and where its columns and rows count towards.
struct FaceFrame {
    Vector normal;
    Vector right;
    Vector down;
};

FaceFrame frame_of(Face face);
/// The face whose normal is the given unit vector.
Face face_towards(Vector normal);

/// One of the 24 ways to hold the cube.
///
/// "Body" names things as they lie in the starting hold, which is how a board is stored.
/// "Seen" names them as the player has them now.
class Hold {
public:
    static constexpr int count = 24;

    /// The starting hold.
    constexpr Hold() = default;
    constexpr explicit Hold(int index) : index_(static_cast<std::uint8_t>(index)) {}

    constexpr int index() const { return index_; }

    Hold after(Move turn) const;
    /// A shortest way to another hold.
    std::span<const Move> turns_to(Hold target) const;
    /// The nearest hold that has the given body face in front.
    Hold facing(Face body) const;

    Vector to_seen(Vector body) const;
    Vector to_body(Vector seen) const;
    Face to_seen(Face body) const;
    Face to_body(Face seen) const;

    friend constexpr bool operator==(Hold, Hold) = default;

private:
    std::uint8_t index_ = 0;
};

}  // namespace cube2048

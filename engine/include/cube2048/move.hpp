#pragma once

#include <array>
#include <cstdint>

namespace cube2048 {

enum class Direction : std::uint8_t { Left, Right, Up, Down };

inline constexpr std::array all_directions{Direction::Left, Direction::Right, Direction::Up,
                                           Direction::Down};

/// X points right, Y up and Z at the player.
enum class Axis : std::uint8_t { X, Y, Z };

inline constexpr std::array all_axes{Axis::X, Axis::Y, Axis::Z};

/// As seen from the positive end of an axis, so R, U and F are clockwise.
enum class Spin : std::uint8_t { Clockwise, Anticlockwise };

inline constexpr std::array all_spins{Spin::Clockwise, Spin::Anticlockwise};

constexpr Spin reversed(Spin spin) {
    return spin == Spin::Clockwise ? Spin::Anticlockwise : Spin::Clockwise;
}

/// A slide, twist or turn, relative to the player's hold. One byte, as histories hold millions.
class Move {
public:
    enum class Kind : std::uint8_t { Slide, Twist, Turn };

    constexpr Move() = default;

    static constexpr Move slide(Direction direction) {
        return Move(Kind::Slide, static_cast<int>(direction), 0, Spin::Clockwise);
    }
    /// Layers count from the positive end of the axis: layer 0 is R, U or F.
    static constexpr Move twist(Axis axis, int layer, Spin spin) {
        return Move(Kind::Twist, static_cast<int>(axis), layer, spin);
    }
    static constexpr Move turn(Axis axis, Spin spin) {
        return Move(Kind::Turn, static_cast<int>(axis), 0, spin);
    }

    constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 6); }
    constexpr bool is_slide() const { return kind() == Kind::Slide; }
    constexpr bool is_twist() const { return kind() == Kind::Twist; }
    constexpr bool is_turn() const { return kind() == Kind::Turn; }

    /// Of a slide.
    constexpr Direction direction() const { return static_cast<Direction>(bits_ >> 4 & 3); }
    /// Of a twist or turn.
    constexpr Axis axis() const { return static_cast<Axis>(bits_ >> 4 & 3); }
    constexpr Spin spin() const { return static_cast<Spin>(bits_ & 1); }
    /// Of a twist.
    constexpr int layer() const { return bits_ >> 1 & 7; }

    /// The twist or turn that takes this one back.
    constexpr Move inverse() const {
        return Move(kind(), static_cast<int>(axis()), layer(), reversed(spin()));
    }

    friend constexpr bool operator==(Move, Move) = default;

private:
    constexpr explicit Move(Kind kind, int heading, int layer, Spin spin)
        : bits_(static_cast<std::uint8_t>(static_cast<int>(kind) << 6 | heading << 4 | layer << 1 |
                                          static_cast<int>(spin))) {}

    std::uint8_t bits_ = 0;
};

}  // namespace cube2048

#pragma once

#include <array>
#include <cstdint>

#include "cube2048/board.hpp"

// Stones, ice and bolts. They lie beside a `Board`, which keeps holding plain ranks: a stone's cell
// has `no_tile` there, and a tile in ice has its own rank.

namespace cube2048 {

/// Whatever has a fitting stays put in a slide, and tiles stop against it.
enum class Fitting : std::uint8_t {
    None,
    /// It fills its cell and never merges.
    Stone,
    /// A loose tile that slides into an equal one in ice merges with it, and the sum is loose.
    Ice,
    /// Like ice, and no layer that holds its cell can twist.
    Bolt,
    BoltedStone,
};

constexpr bool is_stone(Fitting fitting) {
    return fitting == Fitting::Stone || fitting == Fitting::BoltedStone;
}

constexpr bool is_bolted(Fitting fitting) {
    return fitting == Fitting::Bolt || fitting == Fitting::BoltedStone;
}

/// For files and JSON. It never changes.
constexpr const char* key_of(Fitting fitting) {
    return std::array{"none", "stone", "ice", "bolt", "bolted-stone"}[static_cast<int>(fitting)];
}

/// The fitting of every cell, two to a byte, as every position of a history carries them.
class Fittings {
public:
    constexpr Fitting operator[](Cell cell) const {
        return static_cast<Fitting>(halves_[cell.index / 2] >> shift_of(cell) & 15);
    }

    constexpr void set(Cell cell, Fitting fitting) {
        const Fitting old = (*this)[cell];
        count_ += (fitting != Fitting::None ? 1 : 0) - (old != Fitting::None ? 1 : 0);
        halves_[cell.index / 2] ^= (static_cast<int>(old) ^ static_cast<int>(fitting))
                                   << shift_of(cell);
    }

    constexpr bool empty() const { return count_ == 0; }

    friend bool operator==(const Fittings&, const Fittings&) = default;

private:
    static constexpr int shift_of(Cell cell) { return cell.index % 2 * 4; }

    std::array<std::uint8_t, max_cells / 2> halves_{};
    std::uint8_t count_ = 0;
};

}  // namespace cube2048

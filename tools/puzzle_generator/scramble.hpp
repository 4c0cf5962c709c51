#pragma once

#include <cstdint>
#include <optional>

#include "engine/coach/moves/mover.hpp"

namespace cube2048::puzzles {

/// Repeatable chance, the same on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    int below(std::size_t bound) { return static_cast<int>(draw(seed_, rolls_++) % bound); }

private:
    std::uint64_t seed_;
    std::uint64_t rolls_ = 0;
};

/// What a puzzle is made of.
struct Recipe {
    Rank goal = 0;
    /// The tiles that add up to the goal.
    int tiles = 0;
    int slides = 0;
    int twists = 0;
    /// Further tiles, which get in the way.
    int decoys = 0;
    /// Whether only the smallest tile splits, so that each merge needs the one before it.
    bool ladder = false;
    /// Whether to put tiles between pairs, for a twist to take away.
    bool blocked = false;
};

/// Plays backwards from a board that holds the goal. Nothing if chance led to a dead end.
/// Only the solver can tell how many moves the board needs.
std::optional<Board> scramble(const coach::Mover& mover, const Recipe& recipe, Dice& dice);

}  // namespace cube2048::puzzles

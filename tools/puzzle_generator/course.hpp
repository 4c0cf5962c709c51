#pragma once

#include <array>

#include "tools/puzzle_generator/scramble.hpp"

namespace cube2048::puzzles {

/// How much of a puzzle the player must be able to see, or do, without turning the cube.
enum class Sight : std::uint8_t {
    /// Every tile is on the front, top or right face, and the solution needs no turn.
    NoTurns,
    /// Every tile is on one of those faces.
    AllTiles,
    MostTiles,
};

/// A run of puzzles of one kind.
struct Stage {
    int count = 0;
    Shape shape;
    Sight sight = Sight::MostTiles;
    Recipe recipe;
};

inline constexpr Shape cube3 = Shape::cube(3);

/// The puzzles in order. A recipe is the goal's rank, then tiles, slides, twists, decoys
/// and whether it is a ladder.
inline constexpr std::array course{
    Stage{2, cube3, Sight::NoTurns, {3, 2, 1, 1}},
    Stage{2, cube3, Sight::NoTurns, {4, 3, 2, 1}},
    Stage{2, cube3, Sight::AllTiles, {4, 3, 2, 1}},
    Stage{2, cube3, Sight::AllTiles, {5, 2, 1, 2}},
    Stage{3, cube3, Sight::AllTiles, {5, 4, 2, 1}},
    Stage{1, Shape::flat(4), Sight::AllTiles, {6, 6, 4, 0}},
    Stage{3, cube3, Sight::AllTiles, {6, 3, 2, 2}},
    Stage{3, cube3, Sight::AllTiles, {6, 5, 3, 1}},
    Stage{3, cube3, Sight::AllTiles, {6, 4, 2, 2}},
    Stage{2, Shape::cube(2), Sight::AllTiles, {7, 4, 3, 2}},
    Stage{4, cube3, Sight::AllTiles, {7, 5, 3, 2}},
    Stage{3, cube3, Sight::AllTiles, {7, 6, 3, 2}},
    Stage{1, Shape::flat(3), Sight::AllTiles, {8, 6, 5, 0}},
    Stage{3, cube3, Sight::MostTiles, {8, 4, 2, 3, 1}},
    Stage{4, cube3, Sight::MostTiles, {8, 7, 4, 2}},
    Stage{2, Shape::cube(4), Sight::MostTiles, {9, 8, 4, 2}},
    Stage{4, cube3, Sight::MostTiles, {9, 6, 3, 3}},
    Stage{2, Shape::cube(2), Sight::MostTiles, {9, 7, 4, 3}},
    Stage{4, cube3, Sight::MostTiles, {10, 8, 5, 2, 1}},
    Stage{4, cube3, Sight::MostTiles, {10, 8, 4, 3}},
    Stage{4, cube3, Sight::MostTiles, {11, 9, 5, 3}},
    Stage{3, cube3, Sight::MostTiles, {11, 7, 6, 3, 0, true}},
    Stage{3, cube3, Sight::MostTiles, {12, 8, 7, 3, 0, true}},
};

}  // namespace cube2048::puzzles

#pragma once

#include <array>

namespace cube2048::tools {

/// What a level is made of, before it has a seed.
struct Recipe {
    int pieces = 0;
    int opening = 0;
    int cube = 3;
    int twist_tiles = 1;
    bool chain = false;
};

using ChapterPlan = std::array<Recipe, 10>;

// clang-format off
/// In the order of the chapters in app/progress/ladder.cpp.
inline constexpr std::array<ChapterPlan, 7> course{{
    // First pieces
    {{{2, 0}, {2, 1}, {3, 0}, {3, 1}, {3, 2}, {4, 0}, {4, 2}, {4, 3}, {5, 2}, {5, 4}}},
    // More pieces
    {{{5, 4}, {6, 4}, {6, 4}, {7, 4}, {7, 4}, {8, 4}, {8, 4}, {9, 4}, {10, 4}, {12, 4}}},
    // Clutter
    {{{4, 16}, {4, 22}, {5, 20}, {5, 26}, {6, 24}, {6, 30}, {7, 28}, {8, 28}, {8, 34}, {10, 32}}},
    // Costly twists
    {{{4, 4, 3, 2}, {5, 4, 3, 2}, {6, 4, 3, 2}, {6, 10, 3, 2}, {7, 8, 3, 2},
      {8, 6, 3, 2}, {8, 14, 3, 2}, {10, 8, 3, 2}, {10, 14, 3, 2}, {12, 10, 3, 2}}},
    // Other cubes
    {{{3, 0, 2}, {4, 0, 2}, {4, 3, 2}, {5, 1, 2}, {5, 8, 4},
      {8, 10, 4}, {12, 20, 4}, {6, 12, 5}, {10, 20, 5}, {14, 30, 5}}},
    // Chain reactions
    {{{4, 4, 3, 1, true}, {5, 6, 3, 1, true}, {6, 8, 3, 1, true}, {8, 8, 3, 1, true},
      {10, 10, 3, 1, true}, {12, 10, 3, 1, true}, {14, 12, 3, 1, true}, {16, 12, 3, 1, true},
      {12, 16, 4, 1, true}, {18, 24, 4, 1, true}}},
    // Smithereens
    {{{14, 10}, {16, 12}, {18, 12}, {16, 22}, {20, 12},
      {24, 12}, {16, 12, 3, 2}, {28, 12}, {22, 12, 3, 2}, {28, 14, 3, 2}}},
}};
// clang-format on

}  // namespace cube2048::tools

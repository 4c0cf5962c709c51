#pragma once

#include <cstdint>

#include "cube2048/rules.hpp"

namespace cube2048::tools {

/// Published results of the coach use seeds below this.
inline constexpr std::uint64_t first_tuning_seed = 1'000'000;

/// Evolves the search's weights for a kind of board, and prints them after each generation.
void tune_weights(Shape::Kind kind, int generations);

/// Prints how simulated players fare on the cube under each opening and spawn, as a table.
void compare_openings(int games);

}  // namespace cube2048::tools

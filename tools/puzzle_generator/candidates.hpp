#pragma once

#include <cstdint>
#include <optional>

#include "tools/puzzle_generator/measure.hpp"

namespace cube2048::puzzles {

/// The puzzle that this seed makes, if it is proved, needs an idea and is mostly in sight.
std::optional<MeasuredPuzzle> candidate(std::uint64_t seed);

}  // namespace cube2048::puzzles

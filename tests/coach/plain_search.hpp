#pragma once

#include <cstdint>

#include "cube2048/solver.hpp"

namespace cube2048::coach_testing {

/// The solver's oracle: a breadth-first search that shares none of its code. It gives the length
/// of a shortest way of at most `most_moves`, without its tokens, and keeps up to `limit` boards.
Solution plain_search(const Rules& rules, const Position& start, int most_moves,
                      std::uint64_t limit = 2'000'000);

}  // namespace cube2048::coach_testing

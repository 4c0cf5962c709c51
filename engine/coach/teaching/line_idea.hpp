#pragma once

#include "cube2048/exact_coach.hpp"

namespace cube2048::coach {

/// Of a solution that has a move or more. It spends up to `limit` of the solver's positions on
/// proving that a merge must wait.
LineIdea idea_of(const Rules& rules, const Position& position, const Solution& shortest,
                 std::uint64_t limit, const std::stop_token& stop);

}  // namespace cube2048::coach

#pragma once

#include <string>

#include "app/cli/state_json.hpp"
#include "cube2048/exact_coach.hpp"

// What the solver has proven, for `hint` and `review`.

namespace cube2048::cli {

Json exact_json(const Game& game, const ExactHint& hint);
Json exact_json(const Game& game, const ExactReview& review);

/// Sentences on one line, each after a space.
std::string exact_text(const Game& game, const ExactHint& hint);
/// Whole lines.
std::string exact_text(const Game& game, const ExactReview& review);

}  // namespace cube2048::cli

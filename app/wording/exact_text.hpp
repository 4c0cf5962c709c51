#pragma once

#include <cube2048/exact_coach.hpp>
#include <span>
#include <string>
#include <vector>

#include "app/wording/translator.hpp"

namespace cube2048 {

// What the solver has proved, in words that claim no more than that.

/// The idea of a shortest way, or else what is known. The goal must not be made yet.
std::string way_text(const Translator& tr, const Rules& rules, const Way& way);

/// That the goal is out of reach, and how far back it was not.
std::string way_back_text(const Translator& tr, const Rules& rules, std::uint32_t moves_back,
                          bool is_proven);

/// How a game compares with its shortest way.
std::string exact_review_text(const Translator& tr, const Game& game, const ExactReview& review);

/// A sentence for each slide and twist of a line that starts in `from`, for a player in `hold`.
std::vector<std::string> line_sentences(const Translator& tr, Shape shape,
                                        std::span<const Move> line, Hold from, Hold hold);

}  // namespace cube2048

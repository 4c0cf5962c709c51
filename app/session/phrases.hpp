#pragma once

#include <string>

#include "app/play/stage/stage.hpp"
#include "app/session/translator.hpp"
#include "app/store/notice.hpp"
#include "cube2048/review.hpp"

/// The engine's facts as sentences in the player's language.
namespace cube2048 {

/// With a capital, and a full stop if it has none.
std::string as_sentence(std::string clause);

std::string tile_text(Rank rank);
std::string shape_text(const Translator& tr, Shape shape);
/// "Standard", "Daily cube 2026-01-31", "Puzzle 7", or what sets custom rules apart.
std::string mode_text(const Translator& tr, const Rules& rules, const Tags& tags);
/// "Make 64 in 4 moves".
std::string puzzle_goal_text(const Translator& tr, const Rules& rules);

/// What to do and why, for a player in the given hold.
std::string advice_text(const Translator& tr, const Advice& advice, Shape shape, Hold hold);
/// The move that was played, and the better one.
std::string correction_text(const Translator& tr, const Game& game, const CostlyMove& costly,
                            Hold hold);
std::string grade_text(const Translator& tr, Grade grade);

std::string error_text(const Translator& tr, const RecordError& error);
std::string notice_text(const Translator& tr, const store::Notice& notice);

}  // namespace cube2048

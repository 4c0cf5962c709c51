#pragma once

#include <exception>
#include <string>

#include "app/progress/date.hpp"
#include "app/store/notice.hpp"
#include "app/wording/translator.hpp"
#include "cube2048/teacher.hpp"

/// The engine's facts as sentences in the player's language.
namespace cube2048 {

/// With a capital, and its script's full stop if it has none.
std::string as_sentence(std::string_view clause);

std::string tile_text(Tiles tiles, Rank rank);
/// What a cell holds, given the words for its tile: "64 in ice".
std::string fitted_text(const Translator& tr, const std::string& tile, Fitting fitting);
inline std::string goal_text(const Rules& rules) { return tile_text(rules.tiles, rules.goal); }
/// "0:42", or "1:02:03".
std::string clock_text(progress::Duration time);
/// "Make 64 in 4 moves".
std::string puzzle_goal_text(const Translator& tr, const Rules& rules);

std::string grade_text(const Translator& tr, Grade grade);

std::string error_text(const Translator& tr, const RecordError& error);
/// Why a task failed.
std::string fault_text(const Translator& tr, const std::exception_ptr& fault);
std::string notice_text(const Translator& tr, const store::Notice& notice);

}  // namespace cube2048

#pragma once

#include <string>

#include "app/progress/result.hpp"
#include "app/wording/translator.hpp"
#include "cube2048/option_table.hpp"

/// What games, and what they earn, are called in the player's language.
namespace cube2048 {

/// Parts a name from its details.
inline constexpr std::string_view detail_mark = " · ";

/// The parts that are not empty, with `detail_mark` between them.
std::string with_details(std::initializer_list<std::string> parts);

std::string phrase_text(const Translator& tr, const Phrase& phrase);
/// "Standard", "Level 3", "Daily · 2026-01-31", "Puzzle 7", or what sets custom rules apart.
std::string game_name(const Translator& tr, const progress::GameKind& kind, const Rules& rules);
std::string daily_name(const Translator& tr, progress::Date date);
/// How long it is until the next daily.
std::string countdown_text(const Translator& tr, progress::LocalTime now);

std::string medal_name(const Translator& tr, progress::Medal medal);

/// A detail that names the help behind a credit of this result. Empty if there was none.
std::string credit_text(const Translator& tr, const progress::GameResult& result,
                        progress::Credit credit);

}  // namespace cube2048

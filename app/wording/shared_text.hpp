#pragma once

#include <string>

#include "app/progress/progress.hpp"
#include "app/wording/translator.hpp"

/// What leaves the game for other people and other devices.
namespace cube2048 {

std::string record_file_name(const Game& game, progress::Date today);
std::string backup_file_name(progress::Date today);

/// A day's best solve: its stars, its tries as emoji, and a link to the puzzle.
std::string shared_daily(const Translator& tr, progress::Date date,
                         const progress::Progress& progress, progress::LocalTime now,
                         const std::string& site);
/// A daily Scramble's or a Sprint's result for a chat. It gives away no move and no tile's place.
std::string shared_result(const Translator& tr, const progress::GameResult& result,
                          const progress::Progress& progress, progress::LocalTime now,
                          const std::string& site);

/// An invitation to beat a won game, ending in its link. Throws RecordError if it is too long.
std::string shared_challenge(const Translator& tr, const Game& won, const std::string& site);

}  // namespace cube2048

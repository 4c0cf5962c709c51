#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "cube2048/game.hpp"

namespace cube2048::store {

/// A day in UTC.
using Date = std::chrono::sys_days;

Date today();
/// YYYY-MM-DD.
std::string date_text(Date date);

/// The sprint that everyone plays on this date: the standard cube, for 200 moves.
Game daily_game(Date date);

/// The date of a daily game. A game that has the tag but other rules has none.
std::optional<Date> daily_date(const Game& game);
std::optional<Date> parse_date(const std::string& text);

}  // namespace cube2048::store

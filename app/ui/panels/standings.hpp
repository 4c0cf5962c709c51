#pragma once

#include <functional>

#include "app/ui/kit/ui.hpp"

namespace cube2048 {

// How far the player has come, in the few words that a card has room for.

using ResultTest = std::function<bool(const progress::GameResult&)>;

ResultTest is_in(progress::Family family);
/// A score with help stands in until there is a record.
std::string best_text(const Ui& ui, const ResultTest& counts);
/// The streak, and the time left to the next daily.
std::string streak_text(const Ui& ui);
/// Today's has yet to be solved today.
bool is_daily_waiting(const Session& session);

}  // namespace cube2048

#pragma once

#include <string>

#include "app/play/stage/attention.hpp"
#include "app/session/preferences.hpp"

namespace cube2048::access {

/// "Slide left", "Turn up", or "twist row 1 left".
std::string move_name(const Translator& tr, Move move, Shape shape);

/// The keys of its first turn or move. Any before the last are held down.
std::vector<std::string> first_keys(const Preferences& preferences, const Suggestion& suggestion,
                                    Shape shape);

/// What the arrows on the board show: the keys to press, or for a finger the names of the moves.
std::string directions(const Preferences& preferences, const Suggestion& suggestion, Shape shape);

}  // namespace cube2048::access

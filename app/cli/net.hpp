#pragma once

#include <string>

#include "cube2048/game.hpp"

namespace cube2048::cli {

/// The unfolded cube in the player's hold, then a line with the score. Ends with a line break.
std::string net_text(const Game& game);

}  // namespace cube2048::cli

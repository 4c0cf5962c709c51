#pragma once

#include <string>

#include "app/platform/terminal.hpp"
#include "cube2048/game.hpp"

namespace cube2048::cli {

/// The game in a record file, in a link, or on standard input for `-`. An error names the source.
Game read_game(const std::string& path);

using platform::print;

}  // namespace cube2048::cli

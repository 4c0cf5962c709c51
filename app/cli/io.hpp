#pragma once

#include <string>
#include <string_view>

#include "cube2048/game.hpp"

namespace cube2048::cli {

/// The game in a record file, or on standard input for `-`. An error names the file.
Game read_game(const std::string& path);

/// Writes to standard output and flushes. Throws if the text did not get out.
void print(std::string_view text);

}  // namespace cube2048::cli

#pragma once

#include <string>

#include "app/platform/terminal.hpp"
#include "cube2048/game.hpp"

namespace cube2048::cli {

/// The game in a record file, in a link, or on standard input for `-`. An error names the source.
Game read_game(const std::string& path);

/// All of it. Throws RecordError if it is longer than `most_bytes`.
std::string read_standard_input(std::uint64_t most_bytes);

using platform::print;

}  // namespace cube2048::cli

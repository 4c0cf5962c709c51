#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cube2048::grid {

/// Finds the one board that stands among other text, with any mark for its empty cells. Gives the
/// text again, line for line, with the board as `start` and no prose below it. Nothing if it has
/// no board that is plain to see, or several.
std::optional<std::string> with_board_as_start(std::string_view plain);

}  // namespace cube2048::grid

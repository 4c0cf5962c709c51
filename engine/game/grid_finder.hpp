#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cube2048::grid {

/// Finds the one board that stands among other text, with any mark for its empty cells. Gives the
/// text again, line for line, with the board in plain rows and no prose. Nothing if it has
/// no board that is plain to see, or several.
std::optional<std::string> with_plain_board(std::string_view plain);

}  // namespace cube2048::grid

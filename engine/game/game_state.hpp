#pragma once

#include <optional>
#include <string_view>

#include "cube2048/rules.hpp"

namespace cube2048 {

/// The position in the JSON that the original 2048 keeps as `gameState`, as classic rules that
/// start from it. Nothing if the text has no `"grid":` object. Throws RecordError if that is
/// damaged.
std::optional<Rules> read_game_state(std::string_view text);

}  // namespace cube2048

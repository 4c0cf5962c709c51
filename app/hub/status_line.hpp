#pragma once

#include <optional>

#include "app/hub/hub.hpp"

namespace cube2048 {

/// Whether so few cells are free that twists are about to stop.
bool is_crowded(Shape shape, const Board& board);

/// The one most useful thing to say under the board, if there is one.
std::optional<Message> status_line(const Hub& hub);

}  // namespace cube2048

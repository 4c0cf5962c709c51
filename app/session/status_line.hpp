#pragma once

#include <optional>

#include "app/session/session.hpp"

namespace cube2048 {

/// Whether so few cells are free that twists are about to stop.
bool is_crowded(Shape shape, const Board& board);

/// The one most useful thing to say under the board, if there is one.
std::optional<Message> status_line(const Session& session);
/// The line that shows when no remark does.
std::optional<Message> standing_status(const Session& session);

}  // namespace cube2048

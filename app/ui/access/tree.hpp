#pragma once

#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/ui/access/outline.hpp"

namespace cube2048::access {

/// All that a screen reader can visit: the open panel, or else the game's figures and buttons, its
/// faces as grids, and a button for each reading and move, since a reader keeps gestures to itself.
std::vector<Node> tree_of(const Session& session, const Outline& outline);

/// The keys that play and read the board, in a sentence or two.
std::string key_guide(const Preferences& preferences);

}  // namespace cube2048::access

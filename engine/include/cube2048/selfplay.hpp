#pragma once

#include <cstdint>

#include "cube2048/coach.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

/// Plays the turns and the move, and marks the game as helped.
void follow(Game& game, const Advice& advice);

/// Follows the coach until no move is left, nothing can ever merge, a puzzle is won, or the game
/// is `length` moves long. Returns the nodes searched.
std::uint64_t play_on(Game& game, const Coach& coach, Level level, std::uint32_t length);

}  // namespace cube2048

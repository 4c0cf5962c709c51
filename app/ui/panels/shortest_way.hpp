#pragma once

#include "app/session/reviewing.hpp"
#include "app/ui/kit/ui.hpp"

namespace cube2048 {

/// The head of a review where no tile is dealt: the move at which the shortest way was lost, with
/// that way beside the player's. The review must have its exact result.
void draw_shortest_way(Ui& ui, const Reviewing& reviewing);

}  // namespace cube2048

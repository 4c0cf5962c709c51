#pragma once

#include "engine/coach/search/search.hpp"

namespace cube2048::coach {

/// With no new tiles and no move limit, waiting costs nothing, and a search can go round in
/// circles. There this gives the first step of a shortest way to a merge, `choice` if it is one,
/// and marks the choice as nothing_can_merge if no merge can ever be made. Elsewhere it gives
/// `choice`.
Choice towards_nearest_merge(const Mover& mover, const Board& board, Choice choice);

}  // namespace cube2048::coach

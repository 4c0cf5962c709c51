#pragma once

#include "engine/coach/search/search.hpp"

namespace cube2048::coach {

/// With no new tiles and no move limit, waiting costs nothing, and a search can go round in
/// circles. There this gives the first step of a shortest way to a merge, `choice` if it is one,
/// and marks the choice if no merge can ever be made. Elsewhere it gives `choice`.
Choice towards_nearest_merge(const Mover& mover, const Position& position, Choice choice);

/// The searches know nothing of fittings, so where the solver has no line, the coach heads for the
/// nearest merge that does not strand a fixed tile. The position must allow a move.
Choice choice_among_fittings(const Mover& mover, const Position& position);

/// The coach's choice without the solver, by whichever of those and `search` suits the position.
/// Nothing if it was stopped.
std::optional<Choice> choose_unsolved(const Mover& mover, const Search& search,
                                      const Position& position, std::uint64_t nodes,
                                      const std::stop_token& stop);

}  // namespace cube2048::coach

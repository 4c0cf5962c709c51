#pragma once

#include <memory>

#include "engine/coach/search/flat/ntuple.hpp"
#include "engine/coach/search/search.hpp"

// Powers of two on a flat board: expectimax, over a learned network on the 4×4 board.

namespace cube2048::coach {

/// Searches over the learned network if the rules suit it and it can be loaded.
std::unique_ptr<Search> make_flat_search(const Mover& mover);

/// Without a network it scores rows and columns by rule. With one, the board must be 4×4.
std::unique_ptr<Search> make_flat_search(const Mover& mover,
                                         std::shared_ptr<const ntuple::Network> network);

}  // namespace cube2048::coach

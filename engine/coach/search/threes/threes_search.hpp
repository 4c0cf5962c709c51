#pragma once

#include <memory>

#include "engine/coach/search/search.hpp"
#include "engine/coach/search/threes/threes_weights.hpp"

namespace cube2048::coach {

/// Expectimax for threes on any board. Of the coming tiles it knows only the position's `Deck`.
std::unique_ptr<Search> make_threes_search(const Mover& mover, const ThreesWeights& weights);

inline std::unique_ptr<Search> make_threes_search(const Mover& mover) {
    return make_threes_search(mover, ThreesWeights::for_shape(mover.shape()));
}

}  // namespace cube2048::coach

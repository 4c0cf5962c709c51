#pragma once

#include <string>

#include "tools/level_search/study.hpp"

namespace cube2048::levels {

struct Wish {
    int side = 3;
    int least_moves = 0;
    int most_moves = 0;
    /// As `start` writes them.
    std::vector<std::string> things;
};

/// Cells for a `JourneyRow`. The things are strewn over a few faces, so that they get in each
/// other's way. Most of those are the top, right and front, which are in sight.
std::string strew(const Wish& wish, std::uint64_t seed);

/// Nothing unless the position is fit to be a level. With fittings, one must change its length.
std::optional<Study> study_candidate(const Wish& wish, const Rules& rules);

}  // namespace cube2048::levels

#pragma once

#include <string_view>

#include "tools/level_search/lines.hpp"

namespace cube2048::levels {

/// What is proved and measured about a position.
struct Study {
    /// Every shortest solution.
    std::vector<Line> lines;
    /// The keys of the ideas that they all have.
    std::vector<std::string_view> ideas;
    /// The first moves that look best: those that merge, or else let a slide merge, or else bring
    /// equal tiles onto one face.
    int tempting_moves = 0;
    /// Those of them that begin no shortest solution.
    int traps = 0;
    /// How hard a shortest solution is to see, in halvings of the chance that a player who favours
    /// such moves finds one at random.
    double hardness = 0;
};

/// Nothing if there are over `most_lines` solutions of this length, which must be the shortest.
std::optional<Study> study_of(const Rules& rules, int length, std::size_t most_lines);

/// The same rules with each fitting taken away in turn.
std::vector<Rules> without_each_fitting(const Rules& rules);

/// Whether taking any one fitting away changes the shortest solutions.
bool every_fitting_matters(const Rules& rules, const Study& study);

/// Equal for two positions that a rotation, a reflection or other values would make the same.
std::vector<int> outline_of(const Rules& rules);

}  // namespace cube2048::levels

#pragma once

#include <span>
#include <string_view>

#include "tools/level_search/lines.hpp"

namespace cube2048::levels {

/// Something that a solution may do. A level has the idea if every shortest solution does it.
struct LevelIdea {
    /// docs/journey.md lists them.
    std::string_view key;
    bool (*is_in)(const Rules& rules, const Line& line);
};

std::span<const LevelIdea> level_ideas();

}  // namespace cube2048::levels

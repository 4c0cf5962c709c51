#pragma once

#include "app/progress/modes.hpp"
#include "render/landscape.hpp"

namespace cube2048 {

Landscape landscape_of_level(int journey_level);

/// Where a game is played. The games of a day, and of the ladder, move from one to the next.
Landscape landscape_of(const progress::GameKind& kind);

}  // namespace cube2048

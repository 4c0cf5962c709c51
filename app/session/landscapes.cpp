#include "app/session/landscapes.hpp"

#include "app/progress/journey.hpp"

namespace cube2048 {

Landscape landscape_of_level(int journey_level) {
    const progress::JourneyLevel* level = progress::find_journey_level(journey_level);
    return level == nullptr ? Landscape::Hills
                            : static_cast<Landscape>(&progress::chapter_of(*level) -
                                                     progress::journey_chapters().data());
}

Landscape landscape_of(const progress::GameKind& kind) {
    constexpr unsigned rungs_in_a_landscape = 10;
    if (kind.mode == progress::Mode::Journey) {
        return landscape_of_level(kind.level);
    }
    if (!kind.puzzle.empty()) {
        return Landscape::Forest;
    }
    const auto turn = kind.date ? static_cast<unsigned>(kind.date->time_since_epoch().count())
                                : (kind.level + rungs_in_a_landscape - 1) / rungs_in_a_landscape;
    return static_cast<Landscape>(turn % landscape_count);
}

}  // namespace cube2048

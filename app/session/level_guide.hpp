#pragma once

#include <optional>
#include <string>

#include "app/play/stage/stage.hpp"
#include "app/progress/journey.hpp"
#include "app/session/preferences.hpp"

namespace cube2048 {

/// One thing that the Journey's first levels show a newcomer.
struct GuideStep {
    enum class Kind : std::uint8_t { Twist, Slide, SlideInNet, TapTile, TapPlace, Turn, Undo };

    Kind kind = Kind::Twist;
    std::optional<Suggestion> gesture;
    std::optional<Cell> tap;
};

/// For the position on the stage. Nothing once the player is on their own.
std::optional<GuideStep> guide_step(const progress::JourneyLevel& level, const Stage& stage);

/// One short line, for the device in use.
std::string guide_text(const Preferences& preferences, GuideStep::Kind kind);

}  // namespace cube2048

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace cube2048 {

/// Everything that a key or gamepad control can be bound to.
enum class Action : std::uint8_t {
    SlideLeft,
    SlideRight,
    SlideUp,
    SlideDown,
    TurnLeft,
    TurnRight,
    TurnUp,
    TurnDown,
    RollLeft,
    RollRight,
    Layer1,
    Layer2,
    Layer3,
    Layer4,
    Layer5,
    Undo,
    Redo,
    Hint,
    Autoplay,
    Review,
    Restart,
    ChooseGame,
    PastGames,
    Copy,
    Paste,
    Export,
    ZoomIn,
    ZoomOut,
    Mute,
    Fullscreen,
    Menu,
    Controls,
    Settings,
    Debug,
    NextOdds,
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::NextOdds) + 1;

struct ActionInfo {
    Action action;
    /// Its name in the settings file.
    std::string_view id;
    const char* label;
    /// Chord names, parted by commas.
    std::string_view default_chords;
};

/// In the order of `Action`.
std::span<const ActionInfo, action_count> all_actions();

inline const ActionInfo& info(Action action) { return all_actions()[static_cast<int>(action)]; }

}  // namespace cube2048

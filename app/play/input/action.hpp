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
    /// While it is held, a slide or twist is only shown.
    Preview,
    /// Chooses a tile, and then a place that a twist would carry it to.
    Carry,
    Undo,
    Redo,
    Hint,
    PreviewPlan,
    Autoplay,
    Review,
    Restart,
    Home,
    PastGames,
    Copy,
    Paste,
    Export,
    Speech,
    ReadFace,
    ReadBoard,
    ReadMerges,
    FindSmaller,
    FindLarger,
    ReadScreen,
    ReadAgain,
    ZoomIn,
    ZoomOut,
    Mute,
    Fullscreen,
    Menu,
    Controls,
    Settings,
    Debug,
    NextOdds,
    /// One for each twist of the largest cube. The label of each is its notation.
    FirstTwist,
    LastTwist = FirstTwist + 29,
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::LastTwist) + 1;

constexpr bool is_twist(Action action) { return action >= Action::FirstTwist; }
/// It has something said, and changes nothing.
constexpr bool is_reading(Action action) {
    return action >= Action::ReadFace && action <= Action::ReadAgain;
}

struct ActionInfo {
    Action action;
    /// Its name in the settings file.
    std::string_view id;
    const char* label;
    /// Chord names, parted by commas.
    std::string_view default_chords;
    /// Its key in the layout that speedcubers' timers use, if that is not the usual one.
    std::string_view speedcuber_key;
};

/// In the order of `Action`.
std::span<const ActionInfo, action_count> all_actions();

inline const ActionInfo& info(Action action) { return all_actions()[static_cast<int>(action)]; }

}  // namespace cube2048

#include "app/play/input/action.hpp"

#include <algorithm>
#include <array>

#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

constexpr std::array<ActionInfo, action_count> action_table{{
    {Action::SlideLeft, "slide-left", msgid("Slide left"), "Left,Pad Left"},
    {Action::SlideRight, "slide-right", msgid("Slide right"), "Right,Pad Right"},
    {Action::SlideUp, "slide-up", msgid("Slide up"), "Up,Pad Up"},
    {Action::SlideDown, "slide-down", msgid("Slide down"), "Down,Pad Down"},
    {Action::TurnLeft, "turn-left", msgid("Turn left"), "A,R-stick Left"},
    {Action::TurnRight, "turn-right", msgid("Turn right"), "D,R-stick Right"},
    {Action::TurnUp, "turn-up", msgid("Turn up"), "W,R-stick Up"},
    {Action::TurnDown, "turn-down", msgid("Turn down"), "S,R-stick Down"},
    {Action::RollLeft, "roll-left", msgid("Roll anticlockwise"), "Q,Pad LT"},
    {Action::RollRight, "roll-right", msgid("Roll clockwise"), "E,Pad RT"},
    {Action::Layer1, "layer-1", msgid("Hold layer 1"), "1,Num 1,Pad X"},
    {Action::Layer2, "layer-2", msgid("Hold layer 2"), "2,Num 2,Pad A"},
    {Action::Layer3, "layer-3", msgid("Hold layer 3"), "3,Num 3,Pad B"},
    {Action::Layer4, "layer-4", msgid("Hold layer 4"), "4,Num 4,Pad LB"},
    {Action::Layer5, "layer-5", msgid("Hold layer 5"), "5,Num 5,Pad RB"},
    {Action::Undo, "undo", msgid("Undo"), "Ctrl+Z,Pad Back"},
    {Action::Redo, "redo", msgid("Redo"), "Ctrl+Y,Ctrl+Shift+Z,Pad L3"},
    {Action::Hint, "hint", msgid("Hint"), "H,Pad Y"},
    {Action::Autoplay, "autoplay", msgid("Autoplay"), "P,Pad R3"},
    {Action::Review, "review", msgid("Review this game"), "Ctrl+R"},
    {Action::Restart, "restart", msgid("New game, same mode"), "Ctrl+N"},
    {Action::ChooseGame, "choose-game", msgid("Choose a new game"), "N"},
    {Action::PastGames, "past-games", msgid("Past games"), "Ctrl+O"},
    {Action::Copy, "copy", msgid("Copy this game"), "Ctrl+C"},
    {Action::Paste, "paste", msgid("Paste a game"), "Ctrl+V"},
    {Action::Export, "export", msgid("Save to a file"), "Ctrl+S"},
    {Action::ZoomIn, "zoom-in", msgid("Zoom in"), "Page Up"},
    {Action::ZoomOut, "zoom-out", msgid("Zoom out"), "Page Down"},
    {Action::Mute, "mute", msgid("Mute"), "M"},
    {Action::Fullscreen, "fullscreen", msgid("Full screen"), "F11"},
    {Action::Menu, "menu", msgid("Menu"), "Esc,Pad Start"},
    {Action::Controls, "controls", msgid("Controls"), "F1"},
    {Action::Settings, "settings", msgid("Settings"), "F2"},
    {Action::Debug, "debug", msgid("Debug panel"), "F3"},
    {Action::NextOdds, "next-odds", msgid("Next odds in the debug panel"), "F4"},
}};

static_assert(std::ranges::is_sorted(action_table, {}, &ActionInfo::action));

}  // namespace

std::span<const ActionInfo, action_count> all_actions() { return action_table; }

}  // namespace cube2048

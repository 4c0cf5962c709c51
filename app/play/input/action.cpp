#include "app/play/input/action.hpp"

#include <algorithm>
#include <array>

#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

/// These have no keys at first: the letters that name them are taken by the turns.
constexpr ActionInfo twist_action(int number, std::string_view id,
                                  std::string_view speedcuber_key = "") {
    return {static_cast<Action>(static_cast<int>(Action::FirstTwist) + number), id,
            &id[id.find('-') + 1], "", speedcuber_key};
}

constexpr std::array<ActionInfo, action_count> action_table{{
    {Action::SlideLeft, "slide-left", msgid("Slide left"), "Left,Num 4,Pad Left"},
    {Action::SlideRight, "slide-right", msgid("Slide right"), "Right,Num 6,Pad Right"},
    {Action::SlideUp, "slide-up", msgid("Slide up"), "Up,Num 8,Pad Up"},
    {Action::SlideDown, "slide-down", msgid("Slide down"), "Down,Num 2,Pad Down"},
    {Action::TurnLeft, "turn-left", msgid("Turn left"), "A,R-stick Left", ";"},
    {Action::TurnRight, "turn-right", msgid("Turn right"), "D,R-stick Right", "A"},
    {Action::TurnUp, "turn-up", msgid("Turn up"), "W,R-stick Up", "Y"},
    {Action::TurnDown, "turn-down", msgid("Turn down"), "S,R-stick Down", "B"},
    {Action::RollLeft, "roll-left", msgid("Roll anticlockwise"), "Q,Pad LT"},
    {Action::RollRight, "roll-right", msgid("Roll clockwise"), "E,Pad RT", "P"},
    {Action::Layer1, "layer-1", msgid("Hold layer 1"), "1,Pad X"},
    {Action::Layer2, "layer-2", msgid("Hold layer 2"), "2,Pad A"},
    {Action::Layer3, "layer-3", msgid("Hold layer 3"), "3,Pad B"},
    {Action::Layer4, "layer-4", msgid("Hold layer 4"), "4,Pad LB"},
    {Action::Layer5, "layer-5", msgid("Hold layer 5"), "5,Pad RB"},
    {Action::Preview, "preview", msgid("Hold to preview a move"), "Space"},
    {Action::Carry, "carry", msgid("Carry a tile"), "C", "Enter"},
    {Action::Undo, "undo", msgid("Undo"), "Ctrl+Z,Pad Back"},
    {Action::Redo, "redo", msgid("Redo"), "Ctrl+Y,Ctrl+Shift+Z,Pad L3"},
    {Action::Hint, "hint", msgid("Hint"), "H,Pad Y", "/"},
    {Action::PreviewPlan, "preview-plan", msgid("Preview the plan"), "V", "["},
    {Action::Autoplay, "autoplay", msgid("Autoplay"), "P,Pad R3", "]"},
    {Action::Review, "review", msgid("Review this game"), "Ctrl+R"},
    {Action::Restart, "restart", msgid("New game, same mode"), "Ctrl+N"},
    {Action::Home, "choose-game", msgid("Home"), "N"},
    {Action::PastGames, "past-games", msgid("Past games"), "Ctrl+O"},
    {Action::Copy, "copy", msgid("Copy this game"), "Ctrl+C"},
    {Action::Paste, "paste", msgid("Paste a game"), "Ctrl+V"},
    {Action::Export, "export", msgid("Save to a file"), "Ctrl+S"},
    {Action::Speech, "speech", msgid("Speak moves and menus"), "F8"},
    {Action::ReadFace, "read-face", msgid("Read the front face"), "F", "6"},
    {Action::ReadBoard, "read-board", msgid("Read every face"), "Shift+F", "7"},
    {Action::ReadMerges, "read-merges", msgid("Read the merges"), "G", "8"},
    {Action::FindSmaller, "find-smaller", msgid("Find smaller tiles"), "T"},
    {Action::FindLarger, "find-larger", msgid("Find larger tiles"), "Shift+T"},
    {Action::ReadScreen, "read-screen", msgid("Read the score or panel"), "I", "9"},
    {Action::ReadAgain, "read-again", msgid("Say that again"), "R"},
    {Action::ZoomIn, "zoom-in", msgid("Zoom in"), "Page Up"},
    {Action::ZoomOut, "zoom-out", msgid("Zoom out"), "Page Down"},
    {Action::Mute, "mute", msgid("Mute"), "M"},
    {Action::Fullscreen, "fullscreen", msgid("Full screen"), "F11"},
    {Action::Menu, "menu", msgid("Menu"), "Esc,Pad Start"},
    {Action::Controls, "controls", msgid("Controls"), "F1"},
    {Action::Settings, "settings", msgid("Settings"), "F2"},
    {Action::Debug, "debug", msgid("Debug panel"), "F3"},
    {Action::NextOdds, "next-odds", msgid("Next odds in the debug panel"), "F4"},
    twist_action(0, "twist-U", "J"),
    twist_action(1, "twist-U'", "F"),
    twist_action(2, "twist-D", "S"),
    twist_action(3, "twist-D'", "L"),
    twist_action(4, "twist-R", "I"),
    twist_action(5, "twist-R'", "K"),
    twist_action(6, "twist-L", "D"),
    twist_action(7, "twist-L'", "E"),
    twist_action(8, "twist-F", "H"),
    twist_action(9, "twist-F'", "G"),
    twist_action(10, "twist-B", "W"),
    twist_action(11, "twist-B'", "O"),
    twist_action(12, "twist-M", "X"),
    twist_action(13, "twist-M'", "."),
    twist_action(14, "twist-E", "C"),
    twist_action(15, "twist-E'", ","),
    twist_action(16, "twist-S", "V"),
    twist_action(17, "twist-S'", "Z"),
    twist_action(18, "twist-2U"),
    twist_action(19, "twist-2U'"),
    twist_action(20, "twist-2D"),
    twist_action(21, "twist-2D'"),
    twist_action(22, "twist-2R"),
    twist_action(23, "twist-2R'"),
    twist_action(24, "twist-2L"),
    twist_action(25, "twist-2L'"),
    twist_action(26, "twist-2F"),
    twist_action(27, "twist-2F'"),
    twist_action(28, "twist-2B"),
    twist_action(29, "twist-2B'"),
}};

static_assert(std::ranges::is_sorted(action_table, {}, &ActionInfo::action));

}  // namespace

std::span<const ActionInfo, action_count> all_actions() { return action_table; }

}  // namespace cube2048

#include <gtest/gtest.h>

#include <set>

#include "app/play/input/gamepad.hpp"
#include "app/play/input/key_controls.hpp"
#include "cube2048/geometry.hpp"
#include "cube2048/notation.hpp"

namespace cube2048::test {
namespace {

struct Keyboard {
    /// The move's token, the action's id, or nothing.
    std::string send(const KeyEvent& event) {
        const KeyControls::Result result = controls.handle(event, bindings, shape);
        if (const auto* move = std::get_if<Move>(&result)) {
            return to_text(*move, shape);
        }
        return std::holds_alternative<Action>(result)
                   ? std::string(info(std::get<Action>(result)).id)
                   : "";
    }
    std::string send(std::string_view name, Press press = Press::Down) {
        const Chord chord = parse_chord(name).value();
        return send(KeyEvent{chord.key, press, chord.modifiers});
    }
    std::string with(std::string_view held, std::string_view name) {
        send(held);
        std::string result = send(name);
        send(held, Press::Up);
        return result;
    }

    Shape shape;
    Bindings bindings{};
    KeyControls controls;
};

TEST(Keys, SlideAndTurn) {
    Keyboard keyboard;
    for (const auto& [key, word] : {std::pair{"Left", "left"},
                                    {"Up", "up"},
                                    {"Num 4", "left"},
                                    {"Num 6", "right"},
                                    {"Num 8", "up"},
                                    {"Num 2", "down"},
                                    {"W", "x"},
                                    {"S", "x'"},
                                    {"A", "y"},
                                    {"D", "y'"},
                                    {"Q", "z'"},
                                    {"E", "z"}}) {
        EXPECT_EQ(keyboard.send(key), word);
    }
}

TEST(Keys, DigitsTwistRowsColumnsAndRings) {
    Keyboard keyboard;
    EXPECT_EQ(keyboard.with("1", "Left"), "U");
    EXPECT_EQ(keyboard.with("2", "Right"), "E");
    EXPECT_EQ(keyboard.with("3", "Right"), "D");
    EXPECT_EQ(keyboard.with("1", "Down"), "L");
    EXPECT_EQ(keyboard.with("3", "Up"), "R");
    EXPECT_EQ(keyboard.with("1", "E"), "F");
    EXPECT_EQ(keyboard.with("3", "Q"), "B");
    EXPECT_EQ(keyboard.with("Shift+1", "Shift+Left"), "U");
    EXPECT_EQ(keyboard.with("4", "Left"), "left");
    keyboard.shape = Shape::cube(5);
    EXPECT_EQ(keyboard.with("4", "Up"), "2R");
}

TEST(Keys, OnAFlatBoardTheTurnKeysSlide) {
    Keyboard keyboard{Shape::flat(4)};
    EXPECT_EQ(keyboard.send("W"), "up");
    EXPECT_EQ(keyboard.send("A"), "left");
    EXPECT_EQ(keyboard.send("Q"), "");
    EXPECT_EQ(keyboard.with("1", "Right"), "right");
}

TEST(Keys, HoldingRepeatsASlideButNeverATwistOrANewGame) {
    Keyboard keyboard;
    keyboard.send("Left");
    EXPECT_EQ(keyboard.send("Left", Press::Repeat), "left");
    keyboard.send("1");
    EXPECT_EQ(keyboard.send("Left", Press::Repeat), "");
    EXPECT_EQ(keyboard.send("Up"), "L'");
    EXPECT_EQ(keyboard.send("Up", Press::Repeat), "");
    keyboard.send("1", Press::Up);
    EXPECT_EQ(keyboard.send("Up", Press::Repeat), "");
    EXPECT_EQ(keyboard.send("Ctrl+N"), "restart");
    EXPECT_EQ(keyboard.send("Ctrl+N", Press::Repeat), "");
}

TEST(Keys, EveryTwistOfEveryBoardCanBeOneKey) {
    const auto actions = all_actions().subspan(static_cast<int>(Action::FirstTwist));
    Bindings::Overrides overrides;
    Key key = letter_key('A');
    for (const ActionInfo& action : actions) {
        overrides[std::string(action.id)] = {key_name(key)};
        key = key + 1;
    }
    Keyboard keyboard{{}, Bindings(overrides)};
    for (const Shape shape : all_shapes) {
        keyboard.shape = shape;
        std::set<std::string> twists{""};
        for (const Move move : Geometry::of(shape).moves().subspan(all_directions.size())) {
            twists.insert(to_text(move, shape));
        }
        std::set<std::string> made{""};
        for (const ActionInfo& action : actions) {
            const std::string& name = overrides[std::string(action.id)].front();
            const std::string word = keyboard.send(name);
            EXPECT_TRUE(shape != Shape::cube(5) || word == action.label) << action.id;
            EXPECT_EQ(keyboard.send(name, Press::Repeat), "");
            made.insert(word);
        }
        EXPECT_EQ(made, twists) << shape.size;
    }
}

TEST(Keys, TheSpeedcubersLayoutHasNoConflict) {
    Keyboard keyboard{{}, Bindings(Bindings::for_speedcubers())};
    EXPECT_EQ(keyboard.send("I") + keyboard.send("J") + keyboard.send("K") + keyboard.send("F"),
              "RUR'U'");
    EXPECT_EQ(keyboard.send(";") + keyboard.send("Y") + keyboard.send("P"), "yxz");
    EXPECT_EQ(keyboard.send("Pad Y"), "hint");
    for (const ActionInfo& action : all_actions()) {
        EXPECT_EQ(keyboard.bindings.conflict_of(action.action), std::nullopt) << action.id;
    }
}

TEST(Keys, ThePreviewKeyShowsAMoveUntilItIsAskedForAgain) {
    Keyboard keyboard;
    keyboard.send("Space");
    EXPECT_EQ(keyboard.with("1", "Left"), "");
    EXPECT_EQ(to_text(keyboard.controls.previewed().value(), {}), "U");
    EXPECT_EQ(keyboard.with("3", "Up"), "");
    EXPECT_EQ(keyboard.with("3", "Up"), "R");
    EXPECT_FALSE(keyboard.controls.previewed());

    EXPECT_EQ(keyboard.send("Left"), "");
    EXPECT_EQ(keyboard.send("Left", Press::Repeat), "");
    EXPECT_EQ(keyboard.send("Space", Press::Up), "");
    EXPECT_FALSE(keyboard.controls.previewed());
    EXPECT_EQ(keyboard.send("Left", Press::Repeat), "");
    EXPECT_EQ(keyboard.send("Left"), "left");
}

TEST(Bindings, ADefaultTakesNoKeyThatThePlayerChose) {
    const Bindings bindings({{"undo", {"Space"}}, {"redo", {"Num 8"}}});
    EXPECT_EQ(bindings.action_for({Key::Space}), Action::Undo);
    EXPECT_EQ(bindings.action_for({Key::Keypad0 + 8}), Action::Redo);
}

TEST(Keys, ControlChordsGoByTheLetterAndMovesByThePlace) {
    Keyboard azerty;
    EXPECT_EQ(azerty.send({letter_key('W'), Press::Down, {.control = true}, letter_key('Z')}),
              "undo");
    EXPECT_EQ(azerty.send({letter_key('W'), Press::Down, {}, letter_key('Z')}), "x");
}

TEST(Bindings, TheDefaultsCoverAllButTheTwistsWithoutConflict) {
    const Bindings bindings;
    for (const ActionInfo& action : all_actions()) {
        EXPECT_EQ(bindings.conflict_of(action.action), std::nullopt) << action.id;
        EXPECT_EQ(bindings.chords(action.action).empty(), is_twist(action.action)) << action.id;
        for (const Chord chord : bindings.chords(action.action)) {
            EXPECT_EQ(parse_chord(chord_name(chord)), chord);
        }
    }
}

TEST(Bindings, RebindingKeepsTheOtherDeviceAndShowsConflicts) {
    const auto names = Bindings().rebound(Action::SlideLeft, {letter_key('H')});
    EXPECT_EQ(names, (std::vector<std::string>{"H", "Pad Left"}));
    const Bindings bindings({{"slide-left", names}, {"undo", {"no such key"}}});
    EXPECT_EQ(bindings.action_for({Key::Left}), std::nullopt);
    EXPECT_EQ(bindings.conflict_of(Action::SlideLeft), Action::Hint);
    EXPECT_EQ(bindings.conflict_of(Action::Hint), Action::SlideLeft);
    EXPECT_EQ(bindings.chords(Action::Undo), Bindings().chords(Action::Undo));
    EXPECT_EQ(bindings.unreadable(), std::vector<std::string>{"undo: no such key"});
}

struct PadPlayer {
    std::string feed(const GamepadState& state, double after_seconds = 0.01) {
        std::string words;
        for (const KeyEvent& event : pad.update(state, time += after_seconds)) {
            words += keyboard.send(event);
        }
        return words;
    }

    Keyboard keyboard;
    Gamepad pad;
    double time = 0;
};

TEST(Gamepad, AStickPressesOnceUntilItComesBack) {
    PadPlayer player;
    EXPECT_EQ(player.feed({.left_stick = {0.3F, 0.1F}}), "");
    EXPECT_EQ(player.feed({.left_stick = {0.7F, 0.65F}}), "right");
    EXPECT_EQ(player.feed({.left_stick = {0.5F, 0}}), "");
    EXPECT_EQ(player.feed({.left_stick = {0.7F, 0}}), "");
    EXPECT_EQ(player.feed({.left_stick = {0.7F, 0}}, 0.5), "right");
    EXPECT_EQ(player.feed({.right_stick = {0, -1}}), "x");
    EXPECT_EQ(player.feed({.right_stick = {0, -1}}, 0.5), "");
    EXPECT_EQ(player.feed({.right_trigger = 1}), "z");
}

TEST(Gamepad, AHeldButtonTwistsAndUnpluggingLetsItGo) {
    PadPlayer player;
    GamepadState state;
    state.buttons[static_cast<int>(Key::PadX) - static_cast<int>(Key::PadA)] = true;
    player.feed(state);
    state.left_stick = {-1, 0};
    EXPECT_EQ(player.feed(state), "U");
    EXPECT_EQ(player.feed({}), "");
    EXPECT_EQ(player.keyboard.controls.held_layer(), std::nullopt);
    EXPECT_EQ(player.feed({.left_stick = {-1, 0}}), "left");
}

}  // namespace
}  // namespace cube2048::test

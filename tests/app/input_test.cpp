#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

Position after(std::string_view tokens) {
    return read_record("cube2048: 1\nseed: 1\nmoves: " + std::string(tokens)).position();
}

void post_twist(Rig& rig, std::string_view layer, std::string_view key) {
    rig.post_key(layer, Press::Down);
    rig.post_tap(key);
    rig.post_key(layer, Press::Up);
}

void begin_drag(Rig& rig) {
    const glm::vec2 grip = rig.pixel_of({Face::Front, 0, 1});
    rig.post_pointer(grip);
    rig.post_button(true);
    rig.post_pointer(grip - glm::vec2(250, 0));
}

TEST(Input, ClicksDragsAndKeysInOneFrameKeepTheirOrder) {
    Rig rig;
    post_twist(rig, "3", "Up");
    rig.post_click(rig.control("Undo").centre());
    begin_drag(rig);
    rig.post_button(false);
    post_twist(rig, "1", "E");
    rig.post_click(rig.control("Undo").centre());
    rig.post_click(rig.control("Redo").centre());
    rig.post_tap("W");
    rig.frame();
    EXPECT_EQ(rig.game().position(), after("R undo U F undo redo x"));
}

TEST(Input, EscapeOrLosingFocusCancelsADrag) {
    for (const InputEvent& cancel : {InputEvent(KeyEvent{Key::Escape}), InputEvent(FocusLost{})}) {
        Rig rig;
        begin_drag(rig);
        rig.app().post(cancel);
        rig.post_button(false);
        rig.settle();
        EXPECT_EQ(rig.game().position(), after(""));
        EXPECT_EQ(rig.screen(), std::nullopt);
    }
}

TEST(Input, AKeyDuringAFreeTurnActsOnTheFaceInView) {
    Rig rig;
    rig.post_pointer({1200, 400});
    rig.post_button(true);
    rig.post_pointer({900, 400});
    post_twist(rig, "1", "E");
    rig.settle();
    EXPECT_EQ(rig.game().position(), after("y F"));
}

TEST(Input, ADragThatStartsOnTheOverlayNeverReachesTheCube) {
    Rig rig;
    for (const glm::vec2& start :
         {rig.control("Redo").centre(), rig.app().layout().header.max - 20.F}) {
        for (const Button button : {Button::Left, Button::Right}) {
            rig.post_pointer(start);
            rig.post_button(true, button);
            rig.post_pointer(start - glm::vec2(400, 0));
            rig.post_button(false, button);
        }
    }
    rig.keys({"F1"});
    begin_drag(rig);
    rig.post_button(false);
    rig.settle();
    EXPECT_EQ(rig.game().position(), after(""));
}

TEST(Input, TheDebugPanelSetsTheOddsAndLeavesTheArrowsToTheGame) {
    Rig rig;
    rig.keys({"F3"});
    rig.click("Only 4s");
    post_twist(rig, "1", "Left");
    rig.click("Chance of a 4");
    post_twist(rig, "1", "Left");
    rig.keys({"F4", "F4", "F3", "F4"});
    EXPECT_EQ(rig.game().position(), after("four-chance=100 U four-chance=50 U four-chance=0"));
    EXPECT_TRUE(rig.game().assists().odds);
}

TEST(Input, TheWheelZooms) {
    Rig rig;
    const float before = rig.session().stage().camera(rig.app().layout()).unit();
    rig.post_pointer({640, 400});
    rig.app().post(WheelEvent{2});
    rig.settle();
    EXPECT_GT(rig.session().stage().camera(rig.app().layout()).unit(), before);
}

TEST(Input, MovesSoundAndMuteReachesTheMixer) {
    using audio::Effect;
    Rig rig(nearly_won());
    post_twist(rig, "3", "Left");
    rig.keys({"Up", "Up", "Left", "M", "F11"});
    EXPECT_EQ(rig.host.sounds, (std::vector<audio::Cue>{{Effect::Twist},
                                                        {Effect::Slide},
                                                        {Effect::Refusal},
                                                        {Effect::Merge, 11},
                                                        {Effect::Win}}));
    EXPECT_TRUE(rig.host.mix.muted);
    EXPECT_TRUE(rig.host.fullscreen);
}

}  // namespace
}  // namespace cube2048::test

#include <gtest/gtest.h>

#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

using TouchPhase = TouchEvent::Phase;

/// A pair of 8s on the left face, and a 2 in the middle of the front.
Game pair_on_the_left() {
    return set_position(
        {}, {{{Face::Left, 1, 0}, 3}, {{Face::Left, 1, 2}, 3}, {{Face::Front, 1, 1}, 1}});
}

glm::vec2 net_face(Rig& rig, Face seen) {
    return rig.app().layout().net_slot_centre(net_slot(seen));
}

/// Puts a finger down, rests it, and moves it. It stays down.
glm::vec2 finger_drag(Rig& rig, glm::vec2 from, glm::vec2 travel, double rest = 0.02) {
    rig.post_touch(TouchPhase::Down, from);
    rig.frame(rest);
    rig.post_touch(TouchPhase::Move, from + travel);
    rig.frame();
    return from + travel;
}

void finger_swipe(Rig& rig, glm::vec2 from, glm::vec2 travel, double rest = 0.02) {
    rig.post_touch(TouchPhase::Up, finger_drag(rig, from, travel, rest));
    rig.settle();
}

TEST(BoardInput, ASwipeOnTheNetTurnsThereAndSlides) {
    Rig rig(pair_on_the_left());
    rig.post_pointer(net_face(rig, Face::Left));
    rig.post_button(true);
    rig.post_pointer(net_face(rig, Face::Left) + glm::vec2(50, 4));
    rig.settle();
    EXPECT_EQ(rig.game().position().moves, 0U);
    EXPECT_FALSE(rig.frame(1)) << "a held swipe draws nothing more";
    rig.post_button(false);
    rig.settle();
    EXPECT_EQ(rig.game().position().hold.to_body(Face::Front), Face::Left);
    EXPECT_EQ(rig.game().position().board[Shape().cell({Face::Left, 1, 2})], 4);
    EXPECT_EQ(rig.saved_game().position(), rig.game().position());
}

TEST(BoardInput, AKeyPreviewIsNoMoveUntilItIsRepeated) {
    Rig rig(pair_on_the_left());
    const auto is_previewing = [&] { return rig.app().stage().pose().layer.has_value(); };
    rig.post_key("Space", Press::Down);
    rig.post_key("2", Press::Down);
    rig.keys({"Right"});
    EXPECT_TRUE(is_previewing());
    EXPECT_FALSE(rig.frame(1));
    rig.keys({"Esc"});
    EXPECT_FALSE(is_previewing());
    EXPECT_EQ(rig.screen(), std::nullopt);
    rig.keys({"Left"});
    EXPECT_TRUE(is_previewing());
    rig.app().post(FocusLost{});
    rig.settle();
    EXPECT_FALSE(is_previewing());
    EXPECT_EQ(rig.game().position().moves, 0U);

    rig.post_key("Space", Press::Down);
    rig.post_key("2", Press::Down);
    rig.keys({"Right", "Right"});
    EXPECT_FALSE(is_previewing());
    EXPECT_EQ(to_text(rig.game().plies().at(0).move, {}), "E");
}

TEST(BoardInput, SpeedcubersKeysAreOneChoiceAndAreKept) {
    Rig rig(pair_on_the_left());
    rig.keys({"F1"});
    rig.click("Change keys");
    rig.tab_to("Use speedcubers' keys");
    rig.restart();
    rig.session().navigation().close_all();
    rig.keys({"I", "J"});
    ASSERT_EQ(rig.game().plies().size(), 2U);
    EXPECT_EQ(to_text(rig.game().plies()[0].move, {}) + to_text(rig.game().plies()[1].move, {}),
              "RU");
}

TEST(BoardInput, AnyPressSkipsTheShatterButPointingDoesNot) {
    Rig rig;
    const glm::vec2 sky(1270, 400);
    for (const InputEvent& press :
         {InputEvent(KeyEvent{Key::Enter}), InputEvent(WheelEvent{1}), InputEvent(ButtonEvent{}),
          InputEvent(TouchEvent{.position = sky})}) {
        rig.session().games().start(Game(Rules::scrambled(8, 8, 3)));
        rig.post_pointer(sky);
        rig.frame();
        ASSERT_TRUE(rig.app().stage().is_shattering());
        rig.app().post(press);
        rig.frame();
        EXPECT_FALSE(rig.app().stage().is_shattering()) << press.index();
        rig.app().post(FocusLost{});
        rig.settle();
        EXPECT_EQ(rig.game().position().moves, 0U);
    }
}

TEST(BoardInput, ASecondFingerOnAButtonPressesNothingAndCallsOffTheSwipe) {
    Rig rig(pair_on_the_left(), phone());
    finger_swipe(rig, rig.pixel_of({Face::Front, 1, 1}), {-50, 0});
    ASSERT_EQ(rig.game().position().moves, 1U);
    const glm::vec2 at = finger_drag(rig, rig.pixel_of({Face::Front, 1, 1}), {50, 0});
    rig.post_touch(TouchPhase::Down, rig.control("Undo").centre(), 1);
    rig.post_touch(TouchPhase::Up, rig.control("Undo").centre(), 1);
    rig.post_touch(TouchPhase::Up, at);
    rig.settle();
    EXPECT_EQ(rig.game().position().moves, 1U);

    // The other way round, the button has the hand and the board gets nothing.
    rig.post_touch(TouchPhase::Down, rig.control("Undo").centre(), 1);
    finger_swipe(rig, rig.pixel_of({Face::Front, 1, 1}), {50, 0});
    EXPECT_EQ(rig.game().position().moves, 1U);
    rig.post_touch(TouchPhase::Up, rig.control("Undo").centre(), 1);
    rig.settle();
    EXPECT_EQ(rig.game().position().moves, 0U);
}

TEST(BoardInput, AFingerThatIsLostWithTheFocusBlocksNoLaterOne) {
    Rig rig(pair_on_the_left(), phone());
    for (const glm::vec2& lost :
         {rig.pixel_of({Face::Front, 1, 1}), rig.control("Hint").centre()}) {
        rig.post_touch(TouchPhase::Down, lost, 5);
        rig.app().post(FocusLost{});
    }
    finger_swipe(rig, rig.pixel_of({Face::Front, 1, 1}), {-50, 0});
    EXPECT_EQ(rig.game().position().moves, 1U);
    EXPECT_FALSE(rig.game().assists().hint);
}

/// Makes the gesture that the lesson's text describes.
void follow_lesson_by_touch(Rig& rig) {
    const Tutorial& tutorial = *rig.tutorial();
    const Suggestion gesture = tutorial.gesture().value();
    const float unit = rig.app().layout().board_unit;
    if (tutorial.lesson() == Lesson::Turn) {
        finger_swipe(rig, rig.pixel_of({Face::Front, 1, 0}) - glm::vec2(0.6F * unit, 0),
                     {1.5F * unit, 0});
    } else if (tutorial.lesson() == Lesson::Twist) {
        finger_swipe(rig, rig.pixel_of({Face::Front, 0, 2}), {-1.2F * unit, 0}, 0.5);
    } else if (tutorial.lesson() == Lesson::FullCube) {
        finger_swipe(rig, rig.pixel_of({Face::Right, 0, 1}), {-1.2F * unit, 0.4F * unit});
    } else {
        finger_swipe(
            rig,
            gesture.turns.empty() ? rig.pixel_of({Face::Front, 1, 1}) : net_face(rig, Face::Back),
            heading_of(gesture.move->direction()) * 40.F);
    }
}

TEST(BoardInput, TheTutorialBringsInTheNetWhenItIsNeededWhateverTheSettings) {
    Rig rig(Game(), phone());
    rig.session().preferences().set(&store::Settings::show_net, false);
    rig.session().lessons().start_tutorial();
    rig.settle();
    while (rig.tutorial()->lesson() != Lesson::Turn) {
        ASSERT_TRUE(rig.app().layout().net.is_empty());
        follow_lesson_by_touch(rig);
        ASSERT_TRUE(rig.tutorial()->is_passed());
        rig.frame(2);
        rig.settle();
    }
    EXPECT_FALSE(rig.app().layout().net.is_empty());
}

TEST(BoardInput, TheTutorialFitsAndIsPassedByTouchOnTheSmallestPhone) {
    for (const Viewport& viewport : {phone(), Viewport{.size = {568, 320}, .touch = true}}) {
        Rig rig(Game(), viewport);
        rig.session().lessons().start_tutorial();
        for (int lesson = 0; lesson < lesson_count; ++lesson) {
            rig.settle();
            EXPECT_EQ(rig.app().overlay().footprint().clipped, std::vector<std::string>());
            EXPECT_GE(rig.control("Skip").size().y, 44);
            ASSERT_EQ(rig.tutorial()->lesson(), static_cast<Lesson>(lesson));
            follow_lesson_by_touch(rig);
            rig.frame(2);
        }
        EXPECT_EQ(rig.tutorial(), nullptr);
    }
}

}  // namespace
}  // namespace cube2048::test

#include <gtest/gtest.h>

#include "app/ui/access/tree.hpp"
#include "tests/app/rig.hpp"
#include "tests/play/drags.hpp"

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

TEST(BoardInput, ASwipeOnTheNetSlidesThatFaceWhereItLies) {
    Rig rig(pair_on_the_left());
    rig.post_pointer(net_face(rig, Face::Left));
    rig.post_button(true);
    rig.post_pointer(net_face(rig, Face::Left) + glm::vec2(50, 4));
    rig.settle();
    EXPECT_EQ(rig.game().position().moves, 0U);
    EXPECT_FALSE(rig.frame(1)) << "a held swipe draws nothing more";
    rig.post_button(false);
    rig.settle();
    EXPECT_EQ(rig.game().position().hold, Hold());
    EXPECT_EQ(rig.game().plies().at(0).hold.to_body(Face::Front), Face::Left);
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
    finger_swipe(rig, net_face(rig, Face::Front), {-50, 0});
    ASSERT_EQ(rig.game().position().moves, 1U);
    const glm::vec2 at = finger_drag(rig, net_face(rig, Face::Front), {50, 0});
    rig.post_touch(TouchPhase::Down, rig.control("Undo").centre(), 1);
    rig.post_touch(TouchPhase::Up, rig.control("Undo").centre(), 1);
    rig.post_touch(TouchPhase::Up, at);
    rig.settle();
    EXPECT_EQ(rig.game().position().moves, 1U);

    // The other way round, the button has the hand and the board gets nothing.
    rig.post_touch(TouchPhase::Down, rig.control("Undo").centre(), 1);
    finger_swipe(rig, net_face(rig, Face::Front), {50, 0});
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
    finger_swipe(rig, net_face(rig, Face::Front), {-50, 0});
    EXPECT_EQ(rig.game().position().moves, 1U);
    EXPECT_FALSE(rig.game().assists().hint);
}

TEST(BoardInput, NoMoveUndoHintAutoplayOrReplayTurnsTheCube) {
    Rig rig(Game(Rules::flow(4)));
    rig.keys({"W", "A"});
    const Hold hold = rig.game().position().hold;
    const auto watch_until = [&](const std::function<bool()>& done) {
        rig.run_until([&] {
            EXPECT_FALSE(rig.session().stage().orientation().is_moving());
            EXPECT_EQ(rig.session().stage().hold(), hold);
            return done();
        });
    };
    rig.post_tap("P");
    watch_until([&] { return rig.game().position().moves >= 12; });
    for (const char* key : {"P", "H", "H", "V", "Ctrl+Y", "Ctrl+Y", "Esc", "H", "Ctrl+Z", "Ctrl+Z",
                            "Ctrl+Z", "Ctrl+Y"}) {
        rig.post_tap(key);
        watch_until([&] { return !rig.session().stage().is_moving(); });
    }
    EXPECT_GT(std::ranges::count_if(rig.game().plies(), [&](Ply ply) { return ply.hold != hold; }),
              0);
    EXPECT_EQ(rig.saved_game().position(), rig.game().position());
    rig.session().lessons().watch(rig.game());
    watch_until([&] { return !rig.viewer()->is_playing(); });
}

TEST(BoardInput, AResizeCallsOffAGesture) {
    for (const int start : {0, 1, 2}) {
        Rig rig(pair_on_the_left(), phone());
        const std::array starts{net_face(rig, Face::Front), rig.pixel_of({Face::Front, 1, 1}),
                                glm::vec2(10, 200)};
        const glm::vec2 at = finger_drag(rig, starts.at(start), {90, 0});
        rig.resize({.size = {568, 320}, .touch = true});
        rig.post_touch(TouchPhase::Up, at);
        rig.settle();
        EXPECT_EQ(rig.game().position(), pair_on_the_left().position()) << start;
    }
}

TEST(BoardInput, KeysAGamepadAndAScreenReaderCarryATile) {
    for (const auto& [carry, next] : {std::pair{"C", "Right"}, {"Pad A", "Pad Right"}}) {
        Rig rig(pair_on_the_left());
        rig.keys({carry, next, carry, next});
        EXPECT_NE(rig.host.announcements.back().find("twist"), std::string::npos);
        const Cell place = rig.session().stage().attention.cursor.value();
        rig.keys({carry});
        EXPECT_EQ(rig.game().position().board[place], 3);
        EXPECT_EQ(rig.game().position().moves, 1U);
    }
    Rig rig(pair_on_the_left());
    for (const char* name :
         {"2, in front, row 2, column 2", "on top, row 2, column 2, twist column 2 up"}) {
        const auto tree = access::tree_of(rig.session(), rig.app().overlay().outline());
        const auto& buttons =
            std::ranges::find(tree, "Carry a tile", &access::Node::name)->children;
        const auto button = std::ranges::find(buttons, name, &access::Node::name);
        ASSERT_NE(button, buttons.end()) << name;
        rig.app().post(std::get<Cell>(button->target));
        rig.settle();
    }
    EXPECT_EQ(rig.game().position().board[Shape().cell({Face::Up, 1, 1})], 1);
}

TEST(BoardInput, OnTheSmallestPhoneNoHintCoversTheNetAndNoButtonMoves) {
    for (const char* language : {"en", "de", "ru"}) {
        Rig rig(progress::level_game(30), phone());
        rig.session().preferences().set(&store::Settings::language, language);
        const std::string redo = rig.session().translator()("Redo");
        rig.keys({"F9"});
        const Rect place = rig.control(redo);
        for (int press = 0; press < 12; ++press) {
            rig.keys({"H"});
            EXPECT_FALSE(overlap(rig.app().overlay().footprint().status, rig.app().layout().mat));
            EXPECT_EQ(rig.control(redo), place);
        }
    }
}

TEST(BoardInput, TheTutorialSaysWhereAGestureOfTheWrongKindShouldStart) {
    Rig rig(Game(), phone());
    rig.session().preferences().set(&store::Settings::show_net, false);
    rig.session().lessons().start_tutorial(endless_course);
    rig.settle();
    EXPECT_FALSE(rig.app().layout().net.is_empty());
    finger_swipe(rig, rig.pixel_of({Face::Front, 1, 0}), {60, 0});
    EXPECT_NE(rig.words().find("To slide, swipe the net"), std::string::npos) << rig.words();
}

void follow_lesson_by_touch(Rig& rig) {
    const Drag drag =
        tracing(rig.session().stage(), rig.app().layout(), rig.tutorial()->gesture().value());
    finger_swipe(rig, drag.from, drag.to - drag.from);
}

TEST(BoardInput, TheTutorialFitsAndIsPassedByTouchOnTheSmallestPhone) {
    for (const Viewport& viewport : {phone(), Viewport{.size = {568, 320}, .touch = true}}) {
        Rig rig(Game(), viewport);
        rig.session().lessons().start_tutorial(endless_course);
        for (int lesson = 0; lesson < endless_course.length(); ++lesson) {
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

#include <gtest/gtest.h>

#include "app/progress/puzzles.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Cards, NoStrayKeyTurnsAResultIntoANewGame) {
    Rig rig;
    for (const Game& game : {nearly_won(), nearly_over()}) {
        for (const char* key :
             {"Enter", "Space", "Esc", "Left", "Right", "Tab", "N", "R", "Pad A", "Pad B"}) {
            rig.session().games().start(game);
            rig.keys({"Left"});
            ASSERT_EQ(rig.screen(), rig.game().is_won() ? Screen::Won : Screen::Over);
            const std::string id = rig.game().tags().id;
            rig.frame(2);
            rig.keys({key});
            EXPECT_EQ(rig.game().tags().id, id) << key;
        }
    }
}

TEST(Cards, PlayGoesOnThroughTheWinCard) {
    Rig rig(nearly_won());
    rig.keys({"Left"});
    rig.post_tap("Right");
    rig.frame();
    EXPECT_EQ(rig.screen(), Screen::Won) << "a card that has only just come stays to be read";
    rig.frame(2);
    rig.keys({"Up"});
    EXPECT_EQ(rig.screen(), std::nullopt);
    EXPECT_EQ(rig.game().position().moves, 3U);
}

TEST(Cards, UndoWorksAfterTheEnd) {
    Rig rig(nearly_over());
    rig.keys({"Left"});
    rig.restart();
    rig.keys({"Esc"});
    EXPECT_EQ(rig.screen(), Screen::Over);
    rig.keys({"Ctrl+Z"});
    EXPECT_EQ(rig.screen(), std::nullopt);
    EXPECT_FALSE(rig.game().is_over());
}

TEST(Cards, TheStatusLineGivesReasonsAndSaysWhenToTurn) {
    Rig rig(set_position({}, {{{Face::Front, 0, 0}, 1}}));
    rig.keys({"Left"});
    EXPECT_EQ(rig.status(), "Nothing on the front face slides that way.");
    rig.keys({"D"});
    EXPECT_EQ(rig.status(), "Nothing slides on the front face, but another face can.");
    rig.session().games().start(scrambled({}, 50));
    EXPECT_EQ(rig.status(), "The cube is filling up. When it is full, twists stop.");
}

TEST(Cards, TheSprintEndsAfter200MovesWithAResultToShare) {
    Rig rig;
    rig.keys({"N"});
    rig.click("More");
    rig.tab_to("Sprint");
    rig.play_well();
    EXPECT_EQ(rig.game().position().moves, 200U);
    rig.click("Share result");
    EXPECT_TRUE(rig.host.clipboard.starts_with(
        "Cube 2048 · Sprint · 2026-03-04\n" +
        rig.session().translator().number(rig.game().position().score) + " points · top tile "))
        << rig.host.clipboard;
}

TEST(Cards, AWinOnTheLastPossibleMoveIsAWin) {
    Rig rig(
        read_record("cube2048: 1\nboard: flat 4\nstart: 1024 1024 8 16 32 64 128 256 8 16 32 "
                    "64 32 64 128 256"));
    rig.keys({"Left"});
    ASSERT_TRUE(rig.game().is_over());
    EXPECT_EQ(rig.screen(), Screen::Won);
    EXPECT_FALSE(rig.has_control("Keep playing"));
    rig.restart();
    rig.keys({"Esc"});
    EXPECT_EQ(rig.screen(), Screen::Won);
}

TEST(Cards, TheWinCardLeavesTheGoalTileInViewAtEverySize) {
    for (const Viewport& viewport :
         {Viewport{}, Viewport{{640, 480}}, Viewport{{480, 640}}, phone()}) {
        Rig rig(nearly_won(), viewport);
        rig.keys({"Left"});
        ASSERT_EQ(rig.screen(), Screen::Won);
        for (int cell = 0; cell < 9; ++cell) {
            EXPECT_FALSE(rig.app().overlay().footprint().panel.contains(
                rig.pixel_of({Face::Front, cell / 3, cell % 3})))
                << viewport.size.x;
        }
    }
}

TEST(Cards, ASolvedPuzzleIsRememberedAndLeadsToTheNext) {
    Rig rig;
    rig.keys({"N"});
    rig.click("List");
    rig.click("01");
    EXPECT_TRUE(rig.game().plies().empty());
    rig.play_well();
    ASSERT_EQ(rig.screen(), Screen::Won);
    rig.click("Next puzzle");
    EXPECT_NE(progress::find_puzzle(rig.game().tags().puzzle), nullptr);
    EXPECT_NE(rig.game().tags().puzzle, "01");
    rig.restart();
    EXPECT_EQ(rig.session().progress().solved_puzzles, std::set<std::string>{"01"});
}

}  // namespace
}  // namespace cube2048::test

#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(History, ARestartResumesWithHoldAndUndoHistory) {
    Rig rig(scrambled({}, 20));
    rig.keys({"Ctrl+Z", "Ctrl+Z", "W"});
    const Game before = rig.game();
    rig.restart();
    EXPECT_EQ(rig.game().position(), before.position());
    rig.keys({"Ctrl+Y", "Ctrl+Shift+Z"});
    Position redone = scrambled({}, 20).position();
    redone.hold = before.position().hold;
    EXPECT_EQ(rig.game().position(), redone);
}

TEST(History, APastGameCanBeWatchedExportedResumedAndDeleted) {
    const Game old = scrambled({}, 20);
    Rig rig(old);
    rig.keys({"Ctrl+N", "Ctrl+O"});
    EXPECT_TRUE(rig.game().plies().empty());
    rig.click("Export");
    EXPECT_TRUE(rig.host.files.empty()) << "it asks where";
    rig.click("Save");
    ASSERT_EQ(rig.host.files.size(), 1U);
    EXPECT_EQ(read_record(rig.host.files.begin()->second).position(), old.position());

    rig.click("Watch");
    rig.run_until([&] { return !rig.viewer()->is_playing(); });
    EXPECT_EQ(rig.session().stage().position(), old.position());

    rig.keys({"Ctrl+O"});
    rig.click("Resume");
    EXPECT_EQ(rig.game().position(), old.position());

    rig.keys({"Ctrl+N", "Ctrl+O"});
    const glm::vec2 delete_button = rig.control("Delete").centre();
    for (int click = 0; click < 3; ++click) {
        rig.post_click(delete_button);
    }
    rig.settle();
    EXPECT_EQ(rig.session().store().past_games().size(), 1U);
    rig.click("Yes, delete");
    EXPECT_TRUE(rig.session().store().past_games().empty());
}

TEST(History, PlayingOnFromAReplayKeepsTheWholeGame) {
    const Game whole = scrambled({}, 20);
    Rig rig(whole);
    rig.keys({"Esc"});
    rig.click("Watch this game");
    rig.click("Timeline");
    rig.keys({"Right", "Right", "Left"});
    rig.click("Play on from here");
    EXPECT_EQ(rig.game().position().board, whole.position_after(11).board);
    EXPECT_TRUE(rig.game().is_assisted());
    EXPECT_EQ(rig.session().store().past_games().at(0).moves, 20U);
}

TEST(History, CopyPasteDropAndSaveCarryTheGame) {
    const Game game = scrambled({}, 12);
    Rig rig(game);
    rig.keys({"Ctrl+C", "Ctrl+N", "Ctrl+V"});
    EXPECT_EQ(rig.game().position(), game.position());

    const std::string path = "100% {mine} ##1.cube2048";
    rig.keys({"Ctrl+S"});
    rig.tab_to("File", "Ctrl+A");
    rig.type(path);
    rig.keys({"Enter", "Ctrl+N"});
    EXPECT_EQ(rig.screen(), std::nullopt);
    rig.app().post(FileDropped{path});
    rig.keys({"D"});
    EXPECT_EQ(rig.game().position().board, game.position().board);
}

TEST(History, ABadRecordIsExplainedAndChangesNothing) {
    Rig rig(scrambled({}, 12));
    const std::string id = rig.game().tags().id;
    rig.host.clipboard = "cube2048: 1\nmoves:\nU {0}%n";
    rig.keys({"Ctrl+V"});
    EXPECT_TRUE(rig.notice().ends_with("Line 3, \"{0}%n\": this is not a slide, twist or turn."));
    rig.frame(4);
    rig.host.files["bad"] = "cube2048: 2\n";
    rig.app().post(FileDropped{"bad"});
    rig.settle();
    EXPECT_TRUE(rig.notice().ends_with("needs a newer version of Cube 2048."));
    EXPECT_EQ(rig.game().tags().id, id);
}

TEST(History, UndoTakesBackANewGameInOneStep) {
    const Game game = scrambled({}, 12);
    Rig rig(game);
    const std::string id = rig.game().tags().id;
    rig.keys({"Ctrl+N", "Ctrl+N", "D", "Ctrl+Z"});
    EXPECT_EQ(rig.game().tags().id, id);
    EXPECT_EQ(rig.game().position(), game.position());
    EXPECT_FALSE(rig.game().assists().undo);
    EXPECT_TRUE(rig.session().store().past_games().empty());
}

TEST(History, PastGamesAreFilteredAndFinishedOnesOfferNoResume) {
    Rig rig(nearly_over());
    rig.keys({"Left"});
    rig.session().games().start(scrambled({}, 5));
    rig.keys({"Ctrl+N", "Ctrl+O"});
    rig.tab_to("Show", "Right");
    EXPECT_TRUE(rig.has_control("Resume"));
    EXPECT_FALSE(rig.has_control("Play again"));
    rig.keys({"Right"});
    EXPECT_FALSE(rig.has_control("Resume"));
    rig.click("Play again");
    EXPECT_EQ(rig.game().position(), nearly_over().position());
}

TEST(History, TheTutorialLeavesTheGameAlone) {
    const Game game = scrambled({}, 12);
    Rig rig(game);
    rig.keys({"N"});
    rig.click("More");
    rig.click("Endless lesson");
    rig.keys({"Right", "Ctrl+Z", "H"});
    rig.click("Skip");
    EXPECT_EQ(rig.session().stage().position(), game.position());
    EXPECT_FALSE(rig.game().is_assisted());
}

}  // namespace
}  // namespace cube2048::test

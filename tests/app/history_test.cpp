#include <gtest/gtest.h>

#include <fstream>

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
    EXPECT_EQ(rig.game().position(), scrambled({}, 20).position());
}

TEST(History, APastGameCanBeWatchedExportedResumedAndDeleted) {
    const Game old = scrambled({}, 20);
    Rig rig(old);
    rig.keys({"Ctrl+N", "Ctrl+O"});
    EXPECT_TRUE(rig.game().plies().empty());
    rig.click("Export");
    const auto exported = store::files_in(rig.home(), store::record_extension);
    ASSERT_EQ(exported.size(), 1U);
    EXPECT_EQ(store::read_record_file(exported[0]).position(), old.position());

    rig.click("Watch");
    rig.run_until([&] { return !rig.session().viewer()->is_playing(); });
    EXPECT_EQ(rig.session().stage.position(), old.position());

    rig.keys({"Ctrl+O"});
    rig.click("Resume");
    EXPECT_EQ(rig.game().position(), old.position());

    rig.keys({"Ctrl+N", "Ctrl+O"});
    const glm::vec2 delete_button = rig.control("Delete").centre();
    for (int click = 0; click < 3; ++click) {
        rig.post_click(delete_button);
    }
    rig.settle();
    EXPECT_EQ(rig.session().store.past_games().size(), 1U);
    rig.click("Yes, delete");
    EXPECT_TRUE(rig.session().store.past_games().empty());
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
    EXPECT_EQ(rig.session().store.past_games().at(0).moves, 20U);
}

TEST(History, CopyPasteDropAndSaveCarryTheGame) {
    const Game game = scrambled({}, 12);
    Rig rig(game);
    rig.keys({"Ctrl+C", "Ctrl+N", "Ctrl+V"});
    EXPECT_EQ(rig.game().position(), game.position());

    const std::filesystem::path path = rig.home() / "100% {mine} ##1.cube2048";
    rig.keys({"Ctrl+S"});
    rig.tab_to("File", "Ctrl+A");
    rig.type(path.string());
    rig.keys({"Enter", "Ctrl+N"});
    const std::string bytes = store::read_file(path, 1 << 20);
    rig.app().post(FileDropped{path.string()});
    rig.keys({"D"});
    EXPECT_EQ(rig.game().position().board, game.position().board);
    rig.session().store.flush();
    EXPECT_EQ(store::read_file(path, 1 << 20), bytes);
}

TEST(History, ABadRecordIsExplainedAndChangesNothing) {
    Rig rig(scrambled({}, 12));
    const std::string id = rig.game().tags().id;
    rig.host.set_clipboard("cube2048: 1\nmoves:\nU {0}%n");
    rig.keys({"Ctrl+V"});
    EXPECT_TRUE(rig.session().messages.current_notice()->text.ends_with(
        "Line 3, \"{0}%n\": this is not a slide, twist or turn."));
    rig.frame(4);
    std::ofstream(rig.home() / "bad") << "cube2048: 2\n";
    rig.app().post(FileDropped{(rig.home() / "bad").string()});
    rig.settle();
    EXPECT_TRUE(rig.session().messages.current_notice()->text.ends_with(
        "needs a newer version of Cube 2048."));
    EXPECT_EQ(rig.game().tags().id, id);
}

TEST(History, ATypedPathMayNameTheHomeOrAFolderOrLackItsEnding) {
    Rig rig;
    std::filesystem::create_directory(rig.home() / "kept");
    for (const char* typed : {"~/mine", "~/kept"}) {
        rig.keys({"Ctrl+S"});
        rig.tab_to("File", "Ctrl+A");
        rig.type(typed);
        rig.keys({"Enter"});
    }
    EXPECT_TRUE(exists(rig.home() / "mine.cube2048"));
    EXPECT_EQ(store::files_in(rig.home() / "kept", store::record_extension).size(), 1U);
}

TEST(History, ChoosingTheDailyCubeAgainResumesIt) {
    Rig rig;
    rig.keys({"N"});
    rig.click("Daily cube");
    rig.session().play(token("U"));
    for (const char* mode : {"Daily cube", "Classic", "Daily cube"}) {
        rig.keys({"N"});
        rig.click(mode);
    }
    EXPECT_EQ(rig.game().position().moves, 1U);
}

TEST(History, TheTutorialLeavesTheGameAlone) {
    const Game game = scrambled({}, 12);
    Rig rig(game);
    rig.keys({"Esc"});
    rig.click("Tutorial");
    rig.keys({"Right", "Ctrl+Z", "H"});
    rig.click("Skip");
    EXPECT_EQ(rig.session().stage.position(), game.position());
    EXPECT_FALSE(rig.game().is_assisted());
}

}  // namespace
}  // namespace cube2048::test

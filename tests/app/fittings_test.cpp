#include <gtest/gtest.h>

#include "app/play/stage/hint_path.hpp"
#include "app/play/stage/marks.hpp"
#include "app/ui/access/board_words.hpp"
#include "app/wording/phrases.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"
#include "tests/play/drags.hpp"

namespace cube2048::test {
namespace {

Game bolted_game() { return fitted({{1, "1024"}, {11, "512"}, {22, "512!"}}); }

Marks marks_on(const Stage& stage) { return find_marks(stage, stage.pose()); }

TEST(Fittings, ARefusedTwistStrainsAndShowsItsBolt) {
    Rig rig(bolted_game());
    const Stage& stage = rig.session().stage();
    rig.session().activity().take(token("M"));
    rig.frame();
    const LayerPose layer = stage.pose().layer.value();
    EXPECT_GT(layer.progress, 0);
    EXPECT_LT(layer.progress, 0.1F);

    rig.settle();
    EXPECT_TRUE(rig.game().plies().empty());
    EXPECT_EQ(marks_on(stage).holding, CellSet().set(22));
    EXPECT_EQ(rig.status(), "A bolt holds this layer: in front, row 2, column 2.");

    rig.session().activity().take(token("U"));
    rig.settle();
    EXPECT_TRUE(marks_on(stage).holding.none());
}

TEST(Fittings, ABoltedLayerHardlyFollowsADrag) {
    Rig rig(bolted_game(), phone());
    const Stage& stage = rig.session().stage();
    const Drag drag = tracing(stage, rig.app().layout(), {{}, std::get<Move>(token("E"))});
    rig.post_touch(TouchEvent::Phase::Down, drag.from);
    rig.post_touch(TouchEvent::Phase::Move, drag.to);
    rig.settle();
    EXPECT_LT(stage.pose().layer.value().progress, 0.1F);
    EXPECT_EQ(marks_on(stage).holding, CellSet().set(22));
    rig.post_touch(TouchEvent::Phase::Up, drag.to);
    rig.settle();
    EXPECT_TRUE(rig.game().plies().empty());
    EXPECT_TRUE(rig.status().starts_with("A bolt holds this layer")) << rig.status();
}

TEST(Fittings, BadgesCountOnlyWhatASlideWouldMerge) {
    const auto merges = [](const char* left, const char* middle, const char* right) {
        const Table table(fitted({{21, left}, {22, middle}, {23, right}}));
        return marks_on(table.stage).merges[static_cast<int>(Face::Front)].count;
    };
    EXPECT_EQ(merges("4", ".", "4*"), 1);
    EXPECT_EQ(merges("4!", "4", "."), 1);
    EXPECT_EQ(merges("4", "X", "4"), 0);
    EXPECT_EQ(merges("4*", ".", "4!"), 0);
}

TEST(Fittings, EveryOneIsDrawnWhereTheGameHasItThroughMovesAndUndos) {
    Table table(
        fitted({{0, "X"}, {4, "8*"}, {20, "X!"}, {30, "8"}, {31, "16*"}, {40, "16"}, {50, "X"}}));
    for (int i = 0; i < 200; ++i) {
        const std::vector<Move> legal = legal_moves(table.game.rules(), table.game.position());
        perform(table.game, table.stage,
                i % 5 == 4 ? Token(Command::Undo) : Token(legal[draw(3, i) % legal.size()]));
        table.settle();
        Fittings drawn;
        for (const TileSprite& sprite : table.stage.pose().sprites) {
            drawn.set(sprite.from, sprite.fitting);
        }
        ASSERT_EQ(drawn, table.game.position().fittings) << i;
    }
}

TEST(Fittings, AreReadAloud) {
    const Game game = fitted({{18, "X"}, {21, "64*"}, {22, "8!"}, {23, "X!"}});
    const Translator english;
    const access::BoardWords words(english, game.rules(), game.position());
    EXPECT_EQ(words.rows(Face::Front),
              "Row 1: stone, blank, blank. Row 2: 64 in ice, bolted 8, bolted stone.");
    EXPECT_EQ(words.whereabouts(6), "64, 1 tile: 64 in ice, in front, row 2, column 1.");
}

TEST(Fittings, AGameWithThemIsSavedAndResumed) {
    Rig rig(fitted({{6, "1024"}, {13, "1024*"}, {20, "X"}}));
    rig.session().activity().take(token("R"));
    const Position left = rig.game().position();
    rig.restart();
    EXPECT_EQ(rig.game().position(), left);
    EXPECT_EQ(rig.notice(), "");
}

TEST(Fittings, ABadStartNamesTheCellAndTheCause) {
    try {
        fitted({{3, "2"}, {20, "4*!"}});
        FAIL();
    } catch (const RecordError& error) {
        const std::string text = error_text(Translator(), error);
        EXPECT_NE(text.find("cell 20: a cell may have only one mark"), std::string::npos) << text;
    }
}

TEST(Fittings, TheEditorPlacesThemAndPlaysFromThere) {
    Rig rig;
    rig.session().lessons().analyse(Rules(), {});
    rig.settle();
    const auto analysis = [&] { return rig.session().lessons().analysis(); };
    rig.click("Front, row 1, column 1");
    rig.click("Ice");
    rig.click("Front, row 1, column 3");
    rig.click("Stone");
    rig.click("Front, row 2, column 1");
    rig.click("Bolt");
    rig.click("Front, row 2, column 1, stone");
    EXPECT_EQ(analysis()->rules().spawn, Spawn::None);
    rig.click("Solve");
    EXPECT_EQ(analysis()->solution().value().length, 1);

    rig.click("Play from here");
    EXPECT_TRUE(has_same_contents(rig.game().position(),
                                  fitted({{18, "2"}, {20, "2*"}, {21, "X!"}}).position()));
}

TEST(Fittings, TheEditorDealsAgainOnceTheLastIsGone) {
    Rig rig;
    rig.session().lessons().analyse(Rules(), {});
    rig.settle();
    rig.click("Stone");
    rig.click("Top, row 1, column 1");
    rig.click("Top, row 1, column 1, stone");
    EXPECT_EQ(rig.session().lessons().analysis()->rules().spawn, Spawn::Anywhere);
}

}  // namespace
}  // namespace cube2048::test

#include <gtest/gtest.h>

#include <regex>

#include "app/ui/kit/rect_layout.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

using progress::Mode;

std::array<Viewport, 3> three_windows() {
    return {phone(), Viewport{.size = {568, 320}, .touch = true}, Viewport{}};
}

bool shows_all_controls(Rig& rig) {
    const Rect panel = inset(rig.app().overlay().footprint().panel, -1.F);
    return std::ranges::all_of(rig.app().overlay().focus().controls(), [&](const Control& control) {
        return panel.contains(control.rect.min) && panel.contains(control.rect.max);
    });
}

TEST(Home, AFirstStartOpensThereAndEachCardPlaysAtOneTap) {
    for (const auto& [card, mode] : {std::pair{"Start the Journey", Mode::Journey},
                                     {"Daily 63", Mode::Daily},
                                     {"Endless", Mode::Standard},
                                     {"Puzzles", Mode::Puzzle}}) {
        Rig rig(std::nullopt, phone());
        ASSERT_EQ(rig.screen(), Screen::Home);
        rig.click(card);
        EXPECT_EQ(rig.screen(), std::nullopt);
        EXPECT_EQ(rig.session().result().kind.mode, mode);
    }
}

TEST(Home, ItsCubeTwistsAtATouchAndComesToRest) {
    Rig rig(std::nullopt);
    const Position before = rig.session().showpiece().stage().position();
    rig.post_click(rig.app().layout().board_centre);
    rig.settle();
    EXPECT_NE(rig.session().showpiece().stage().position().board, before.board);
    EXPECT_TRUE(rig.game().plies().empty());
    rig.frame();
    EXPECT_FALSE(rig.frame());
}

TEST(Home, AGameInProgressResumesAndTellsOfANewDaily) {
    Rig rig;
    for (int move = 0; move < 5; ++move) {
        rig.session().activity().take(token("U"));
    }
    rig.epoch += std::chrono::days(1);
    rig.restart();
    EXPECT_EQ(rig.screen(), std::nullopt);
    EXPECT_EQ(rig.status(), "A new daily is waiting.");
    play_todays_daily(rig.session());
    rig.play_well();
    rig.restart();
    ASSERT_EQ(rig.screen(), Screen::Home);
    rig.click("Endless");
    EXPECT_EQ(rig.game().position().moves, 5U);
}

TEST(Home, ItIsOneTapFromAGameAScreenOrAReplay) {
    Rig rig(scrambled({}, 5), phone());
    for (const auto& leave : std::vector<SessionCommand>{
             close_screen, showing(Screen::Settings),
             [](Session& session) { session.lessons().watch(session.game()); }}) {
        rig.session().navigation().show_game();
        leave(rig.session());
        rig.frame();
        rig.click("Home");
        EXPECT_EQ(rig.screen(), Screen::Home);
        EXPECT_TRUE(rig.session().navigation().is_at_game());
    }
}

TEST(Home, ItAndTheMenuFitWithoutScrolling) {
    for (const Viewport& viewport : three_windows()) {
        Rig rig(progress::journey_game(7), viewport);
        rig.keys({"H", "H"});
        rig.click("Menu");
        EXPECT_TRUE(shows_all_controls(rig)) << viewport.size.x;
        rig.click("Home");
        EXPECT_TRUE(shows_all_controls(rig)) << viewport.size.x;
    }
}

TEST(DebugPanel, ItIsInTheMenuAndLeavesTheCubeClear) {
    for (const Viewport& viewport : three_windows()) {
        Rig rig(Game(), viewport);
        rig.click("Menu");
        rig.click("Debug panel");
        const Layout& layout = rig.app().layout();
        EXPECT_FALSE(overlap(
            layout.debug, Rect::around(layout.board_centre, glm::vec2(2.6F * layout.board_unit))));
        rig.click("Only 4s");
        EXPECT_EQ(rig.game().position().four_chance, 100);
        rig.click("Close");
        EXPECT_FALSE(rig.session().debugging);
    }
}

TEST(Editor, UndoBringsBackAClearedPositionAndASolutionIsInWords) {
    Rig rig;
    const Game game = fitted({{10, "1024"}, {25, "1024"}, {49, "X"}});
    rig.session().lessons().analyse(game.rules(), game.position());
    rig.settle();
    for (const bool by_key : {false, true}) {
        rig.click("Clear");
        by_key ? rig.keys({"Ctrl+Z"}) : rig.click("Undo");
        EXPECT_EQ(rig.session().lessons().analysis()->position(), game.position());
        EXPECT_FALSE(rig.has_control("Undo"));
    }
    rig.tab_to("Solve");
    EXPECT_TRUE(std::regex_search(rig.words(), std::regex("Twist row 1 \\w+\\. Slide")))
        << rig.words();
}

TEST(PastGames, CustomGamesShowWholeAndCanBeToldApart) {
    Rig rig(Game(), phone());
    for (const char* seed : {"11", "12", "13"}) {
        rig.session().games().start(
            read_record(std::string("cube2048: 1\nboard: cube 4\nmerge: chain\ntwist-tiles: "
                                    "3\nspawn: front\ngoal: 512\nmove-limit: 99\nseed: ") +
                        seed + "\nmoves: U"));
    }
    rig.keys({"Ctrl+O"});
    EXPECT_EQ(rig.app().overlay().footprint().clipped, std::vector<std::string>());
    EXPECT_NE(rig.words().find("game 11"), std::string::npos);
    EXPECT_NE(rig.words().find("game 12"), std::string::npos);
}

}  // namespace
}  // namespace cube2048::test

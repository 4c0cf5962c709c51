#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

TEST(Hint, ShowsAnArrowAndAReasonAndASecondPressPlaysIt) {
    Rig rig(set_position({}, {{{Face::Up, 0, 0}, 3},
                              {{Face::Up, 0, 1}, 3},
                              {{Face::Up, 1, 0}, 4},
                              {{Face::Up, 1, 1}, 4}}));
    rig.keys({"H"});
    EXPECT_TRUE(rig.session().stage().attention.suggestion);
    EXPECT_TRUE(rig.status().ends_with(". H plays it.")) << rig.status();
    EXPECT_TRUE(rig.game().assists().hint);
    Position expected = rig.game().position();
    expected.hold = rig.session().coaching().hint()->hold;
    play(rig.game().rules(), expected, rig.session().coaching().hint()->move);

    rig.keys({"A", "H"});
    EXPECT_EQ(rig.game().position().board, expected.board);
    EXPECT_FALSE(rig.session().stage().attention.suggestion);
}

TEST(Hint, LaterKeysWaitForAHintThatIsOwed) {
    Rig rig(Game(), {}, Threads::Many);
    rig.keys({"H", "H", "H", "H", "Ctrl+Z"});
    EXPECT_EQ(rig.game().plies().size(), 2U);
    EXPECT_EQ(rig.game().position().moves, 1U);
}

TEST(Hint, InALostPuzzleItTakesTheMoveBack) {
    const Game solved = platform::read_record_file(CUBE2048_SOURCE_DIR "/puzzles/01.cube2048");
    Rig rig(Game(solved.rules(), solved.tags()));
    rig.keys({"Left", "H"});
    EXPECT_EQ(rig.status(), "Take a move back: the goal is out of reach from here. H plays it.");
    EXPECT_FALSE(rig.session().stage().attention.suggestion);
    rig.keys({"H"});
    EXPECT_EQ(rig.game().position().moves, 0U);
}

TEST(Hint, AMoveCancelsTheSearch) {
    Rig rig(nearly_won());
    rig.tasks().hold(true);
    rig.keys({"H", "Up"});
    rig.tasks().run_waiting();
    rig.settle();
    EXPECT_FALSE(rig.game().assists().hint);
    EXPECT_FALSE(rig.session().coaching().hint());
}

TEST(Hint, ItAndTheReviewWorkOnEveryKindOfBoard) {
    Rig rig;
    for (const Shape shape :
         {Shape::cube(2), Shape::cube(4), Shape::cube(5), Shape::flat(3), Shape::flat(8)}) {
        rig.session().start(scrambled(shape, 4));
        rig.keys({"H", "H", "Ctrl+R"});
        EXPECT_EQ(rig.session().reviewing()->result()->moves.size(), 5U);
    }
}

TEST(Review, LeadsToTheBetterMoveAndToTryingAgain) {
    const Game game = scrambled({}, 45);
    Rig rig(game);
    rig.keys({"Ctrl+R"});
    const CostlyMove worst = rig.session().reviewing()->result()->costliest.at(0);
    rig.click("Show");
    EXPECT_EQ(rig.session().stage().position().moves, worst.ply);
    EXPECT_TRUE(rig.session().stage().attention.suggestion);
    EXPECT_NE(rig.status().find(". Better: "), std::string::npos);
    rig.keys({"Esc"});
    rig.click("Try again from here");
    EXPECT_EQ(rig.screen(), std::nullopt);
    EXPECT_EQ(rig.game().position().board, game.position_after(worst.ply).board);
}

TEST(Autoplay, WithNoNewTilesItMergesAllThatItCanAndStops) {
    Rig rig(
        read_record("cube2048: 1\nboard: flat 4\nspawn: none\n"
                    "start: 2 2 . . . . 4 . . . . . . 32 . ."));
    rig.keys({"P"});
    rig.run_until([&] { return !rig.session().coaching().is_autoplaying(); });
    EXPECT_EQ(rig.game().position().score, 12U);
}

TEST(Threads, AutoplayRunsUntilAnyInputAndIsSaved) {
    Rig rig(Game(), {}, Threads::Many);
    rig.session().set_pace({Pace::count - 1});
    for (const InputEvent& input : {InputEvent(KeyEvent{Key::F1 + 8}), InputEvent(ButtonEvent{}),
                                    InputEvent(WheelEvent{1})}) {
        const std::uint32_t goal = rig.game().position().moves + 12;
        rig.keys({"P"});
        rig.run_until([&] { return rig.game().position().moves >= goal; });
        rig.app().post(input);
        rig.post_button(false);
        rig.settle();
        EXPECT_FALSE(rig.session().coaching().is_autoplaying());
    }
    const Game saved = rig.saved_game();
    EXPECT_EQ(saved.position(), rig.game().position());
    EXPECT_TRUE(saved.assists().hint);
}

TEST(Threads, AReviewCanBeCancelledAndStartedAgain) {
    Rig rig(late_game(), {}, Threads::Many);
    rig.keys({"Ctrl+R", "Esc"});
    EXPECT_EQ(rig.session().reviewing(), nullptr);
    rig.session().start(scrambled({}, 30));
    rig.keys({"H", "Ctrl+R"});
    EXPECT_EQ(rig.session().reviewing()->result()->moves.size(), 30U);
}

}  // namespace
}  // namespace cube2048::test

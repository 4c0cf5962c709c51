#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

Game two_pairs_on_top() {
    return set_position({}, {{{Face::Up, 0, 0}, 3},
                             {{Face::Up, 0, 1}, 3},
                             {{Face::Up, 1, 0}, 4},
                             {{Face::Up, 1, 1}, 4}});
}

TEST(Hint, ShowsWhereToLookThenThePlanAndThenPlaysIt) {
    Rig rig(two_pairs_on_top());
    const Attention& attention = rig.session().stage().attention;
    rig.keys({"H"});
    EXPECT_FALSE(attention.suggestion);
    EXPECT_EQ(attention.lit.size(), 9U);
    EXPECT_TRUE(rig.status().ends_with(". H again gives the plan.")) << rig.status();
    EXPECT_TRUE(rig.game().assists().hint);

    rig.keys({"H"});
    EXPECT_TRUE(attention.suggestion);
    EXPECT_EQ(attention.lit.size(), 4U);
    EXPECT_NE(rig.status().find("16"), std::string::npos) << rig.status();
    EXPECT_TRUE(rig.status().ends_with(". H plays it.")) << rig.status();
    const Advice advice = rig.session().playing().coaching().hint()->advice;
    Position expected = rig.game().position();
    expected.hold = advice.hold;
    play(rig.game().rules(), expected, advice.move);

    rig.keys({"A", "H"});
    EXPECT_EQ(rig.game().position().board, expected.board);
    EXPECT_FALSE(attention.suggestion);
}

TEST(Hint, ItsPlanCanBeSteppedThroughWithoutBeingPlayed) {
    Rig rig(two_pairs_on_top());
    rig.keys({"H", "H"});
    rig.click("Preview");
    rig.keys({"End"});
    EXPECT_GE(rig.session().stage().position().top, 5);
    rig.keys({"Esc"});
    EXPECT_EQ(rig.session().stage().position(), two_pairs_on_top().position());
    EXPECT_TRUE(rig.game().plies().empty());
    EXPECT_TRUE(rig.has_control("Play it"));
}

TEST(Hint, LaterKeysWaitForAHintThatIsOwed) {
    Rig rig(Game(), {}, Threads::Many);
    for (const char* key : {"H", "H", "H", "H", "H", "H", "Ctrl+Z"}) {
        rig.post_tap(key);
    }
    // The clock stands still, or a busy machine would outlast the wait.
    do {
        rig.frame(0);
    } while (rig.session().is_waiting() || rig.app().has_input());
    EXPECT_EQ(rig.game().plies().size(), 2U);
    EXPECT_EQ(rig.game().position().moves, 1U);
}

TEST(Hint, AMoveCancelsTheSearch) {
    Rig rig(nearly_won());
    rig.tasks().hold(true);
    rig.keys({"H", "Up"});
    rig.tasks().run_waiting();
    rig.settle();
    EXPECT_FALSE(rig.game().assists().hint);
    EXPECT_FALSE(rig.session().playing().coaching().hint());
}

TEST(Hint, ItAndTheReviewWorkOnEveryKindOfBoard) {
    Rig rig;
    for (const Shape shape :
         {Shape::cube(2), Shape::cube(4), Shape::cube(5), Shape::flat(3), Shape::flat(8)}) {
        rig.session().games().start(scrambled(shape, 4));
        rig.keys({"H", "H", "H", "Ctrl+R"});
        EXPECT_EQ(rig.session().lessons().reviewing()->result()->review.moves.size(), 5U);
    }
}

TEST(Autoplay, WithNoNewTilesItMergesAllThatItCanAndStops) {
    Rig rig(
        read_record("cube2048: 1\nboard: flat 4\nspawn: none\n"
                    "start: 2 2 . . . . 4 . . . . . . 32 . ."));
    rig.keys({"P"});
    rig.run_until([&] { return !rig.session().playing().coaching().is_autoplaying(); });
    EXPECT_EQ(rig.game().position().score, 12U);
}

}  // namespace
}  // namespace cube2048::test

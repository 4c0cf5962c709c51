#include <gtest/gtest.h>

#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

/// Merging the 2s wastes a move, and leaves the 1024s as they were.
Game tempting_game() { return fitted({{0, "1024"}, {2, "1024"}, {18, "2"}, {20, "2"}}); }

bool tells(Rig& rig, std::string_view text) { return rig.words().find(text) != std::string::npos; }

TEST(ExactHint, NamesTheIdeaAndThenShowsTheMove) {
    Rig rig(fitted({{6, "1024"}, {13, "1024*"}, {20, "X"}}));
    const Attention& attention = rig.session().stage().attention;
    rig.keys({"H"});
    EXPECT_EQ(rig.status(), "Use a stone as a stop for the 1024. H again gives the plan.");
    EXPECT_EQ(attention.lit, (std::vector{Cell(6), Cell(20)}));
    EXPECT_FALSE(attention.suggestion);
    rig.keys({"H"});
    EXPECT_TRUE(attention.suggestion);
    EXPECT_NE(rig.status().find("The goal is 5 moves away."), std::string::npos) << rig.status();
}

TEST(ExactHint, FollowingItTakesTheShortestWay) {
    Rig rig(fitted({{1, "1024"}, {11, "512"}, {22, "512!"}}));
    for (int move = 0; move < 8; ++move) {
        rig.keys({"H", "H", "H"});
    }
    EXPECT_TRUE(rig.game().is_won());
}

TEST(ExactHint, OffersToGoBackToTheLastChance) {
    Rules rules = tempting_game().rules();
    rules.move_limit = 6;
    Rig rig{Game(rules)};
    // The last parts the 1024s, with one move left.
    for (const char* move : {"left", "right", "left", "right", "L"}) {
        rig.session().activity().take(token(move));
    }
    rig.keys({"H"});
    EXPECT_EQ(rig.status(),
              "The 2048 is out of reach. It could still be made 1 move ago. H goes back.");
    rig.click("Go back");
    EXPECT_EQ(rig.game().position().moves, 4U);
}

TEST(ExactHint, GoesBackSeveralMovesAtOnce) {
    // Once in a corner, the loose 4 never comes in line with the one in ice again.
    Rig rig(
        read_record("cube2048: 1\nboard: flat 3\nspawn: none\ngoal: 8\nstart: . 4 . . 4* . . . ."));
    rig.keys({"Left", "Down", "Right", "H"});
    EXPECT_EQ(rig.status(),
              "The 8 is out of reach. It could still be made 3 moves ago. H goes back.");
    rig.keys({"H"});
    EXPECT_EQ(rig.game().position().moves, 0U);
}

TEST(ExactHint, OffersNoWayBackFromAStartThatIsLost) {
    Rules rules = fitted({{6, "1024"}, {13, "1024*"}}).rules();
    rules.move_limit = 5;
    Rig rig{Game(rules)};
    rig.session().activity().take(token("U"));
    rig.keys({"H"});
    EXPECT_EQ(rig.status(), "The 2048 cannot be made from this start.");
    rig.keys({"H"});
    EXPECT_EQ(rig.game().position().moves, 1U);
}

TEST(ExactHint, CallsAGuessAGuess) {
    Rig rig(read_record("cube2048: 1\nspawn: none\nscramble: 16\nopening: 0\nseed: 1"));
    rig.keys({"H"});
    EXPECT_TRUE(rig.status().starts_with("No way is proved yet. Any takes at least "))
        << rig.status();
    rig.keys({"H"});
    EXPECT_TRUE(rig.status().starts_with("A guess: ")) << rig.status();
}

TEST(ExactReview, ShowsTheShortestWayBesideTheMoveThatLeftIt) {
    Rig rig(tempting_game());
    rig.keys({"Left", "Ctrl+R"});
    EXPECT_TRUE(tells(rig, "The shortest way takes 1 move. Move 1 made it 1 move longer."))
        << rig.words();
    EXPECT_TRUE(tells(rig, "Slide left."));
    EXPECT_TRUE(tells(rig, "Slide the top face "));

    rig.click("Preview");
    rig.keys({"End"});
    EXPECT_EQ(rig.session().stage().position().top, 11);
    rig.keys({"Esc"});
    rig.click("Try again from here");
    EXPECT_EQ(rig.game().position(), tempting_game().position());
}

TEST(ExactReview, SaysWhenNoMoveWasWasted) {
    Rig rig(nearly_won());
    rig.keys({"Left", "Ctrl+R"});
    EXPECT_TRUE(tells(rig, "The shortest way takes 1 move. This game took no more."))
        << rig.words();
}

TEST(ExactReview, TheWayThroughAnUnfinishedPuzzleIsAHint) {
    Rules rules = tempting_game().rules();
    rules.move_limit = 3;
    Rig rig{Game(rules)};
    rig.keys({"Left", "Ctrl+R"});
    EXPECT_FALSE(rig.has_control("Preview"));
    rig.click("Take the hint");
    EXPECT_TRUE(rig.has_control("Preview"));
    EXPECT_TRUE(rig.game().assists().hint);
}

}  // namespace
}  // namespace cube2048::test

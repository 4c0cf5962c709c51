#include <gtest/gtest.h>

#include "app/progress/ladder.hpp"
#include "cube2048/link.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

std::string challenge_at(Game game) {
    Rig sender(std::move(game), phone());
    sender.play_well();
    return write_challenge(sender.game());
}

void open_link(Rig& rig, const std::string& link) {
    rig.session().games().open_text(link);
    rig.settle();
}

void skip_warm_up(Rig& rig) {
    rig.session().preferences().set(&store::Settings::warm_up_offered, true);
}

bool says(Rig& rig, std::string_view words) { return rig.words().find(words) != std::string::npos; }

TEST(Link, ANewcomerWarmsUpInTwoMovesOrSkipsAndThenHearsOfTheSender) {
    const std::string link =
        challenge_at(progress::daily_game(*progress::parse_date("2026-03-02")));
    for (const bool skips : {false, true}) {
        Rig rig(std::nullopt, phone());
        open_link(rig, link);
        ASSERT_NE(rig.tutorial(), nullptr);
        EXPECT_TRUE(rig.session().stage().is_demonstrating());
        for (int move = 0; move < 2 && !skips; ++move) {
            rig.follow_lesson();
        }
        skips ? rig.click("Skip") : rig.settle();
        EXPECT_EQ(rig.tutorial(), nullptr);
        EXPECT_EQ(rig.screen(), std::nullopt);
        EXPECT_TRUE(rig.status().starts_with("Your friend made 2048 in")) << rig.status();
        open_link(rig, "#play=1&seed=42&moves=am&check=ad05");
        EXPECT_EQ(rig.tutorial(), nullptr);
    }
}

TEST(Link, OpenedAgainItResumes) {
    for (const std::string& link : {challenge_at(progress::level_game(3)),
                                    std::string("#play=1&seed=42&moves=am&check=ad05")}) {
        Rig rig;
        skip_warm_up(rig);
        open_link(rig, link);
        rig.session().activity().take(token("U"));
        const Game left = rig.game();
        for (const bool played_another : {false, true}) {
            if (played_another) {
                rig.session().games().start(Game());
            }
            rig.restart();
            open_link(rig, "Look: " + link);
            EXPECT_EQ(rig.game().tags().id, left.tags().id);
            EXPECT_EQ(rig.game().position(), left.position());
        }
    }
}

TEST(Challenge, ItOpensNoLockedLevel) {
    const std::array links{challenge_at(progress::level_game(9)),
                           challenge_at(progress::journey_game(9)),
                           challenge_at(progress::level_game(1))};
    Rig rig;
    skip_warm_up(rig);
    for (const std::string& link : links) {
        open_link(rig, link);
        rig.play_well();
    }
    const progress::Progress& made = rig.session().progress();
    EXPECT_TRUE(made.is_solved(9));
    EXPECT_FALSE(made.is_open(9) || made.is_open(10) || made.journey.is_open(9));
    EXPECT_TRUE(made.is_open(2));
    EXPECT_EQ(made.journey.current(), 1);
}

TEST(Challenge, InEndlessItShowsWhatToBeatAndWhoWon) {
    const std::string link = challenge_at(Game(Rules{.seed = 5, .goal = 4}));
    Rig rig(Game(), phone());
    skip_warm_up(rig);
    open_link(rig, link);
    EXPECT_TRUE(says(rig, "To beat")) << rig.words();
    EXPECT_TRUE(rig.status().starts_with("Your friend made 16 in"));
    rig.play_well();
    EXPECT_TRUE(says(rig, "You matched your friend.")) << rig.words();
    rig.click("Watch your friend");
    EXPECT_NE(rig.viewer(), nullptr);
}

TEST(Challenge, OneThatIsLostSaysSoAndOffersTheReplay) {
    const Game won = read_record(
        "cube2048: 1\nboard: flat 3\nspawn: none\nmove-limit: 1\nstart: 1024 1024 . . . . . . "
        ".\nmoves: left");
    Rig rig;
    skip_warm_up(rig);
    open_link(rig, write_challenge(won));
    rig.keys({"Down"});
    EXPECT_TRUE(says(rig, "Your friend wins, with 1 move.")) << rig.words();
    EXPECT_TRUE(rig.has_control("Watch your friend"));
}

}  // namespace
}  // namespace cube2048::test

#include <gtest/gtest.h>

#include "app/progress/ladder.hpp"
#include "app/progress/prospect.hpp"
#include "app/session/commands.hpp"
#include "cube2048/link.hpp"
#include "tests/app/games.hpp"
#include "tests/app/rig.hpp"

namespace cube2048::test {
namespace {

using progress::Medal;

TEST(Scramble, LevelOneEarnsItsMedalAndLeadsOnToLevelTwo) {
    Rig rig(progress::level_game(1));
    rig.play_well();
    ASSERT_EQ(rig.screen(), Screen::Won);
    EXPECT_EQ(rig.session().result().earned().medal, Medal::Gold);
    rig.restart();
    rig.keys({"Esc"});
    ASSERT_EQ(rig.screen(), Screen::Won);
    rig.frame(1);
    rig.keys({"Enter"});
    EXPECT_EQ(rig.session().result().kind.level, 2);
}

TEST(Scramble, NoMoveSpoilsTheWinningMoment) {
    Rig rig(progress::level_game(1));
    const Par par = find_par(rig.game().rules()).value();
    for (const Move move : par.tokens) {
        rig.session().activity().take(move);
    }
    const Position won = rig.game().position();
    rig.keys({"Down", "Left", "A"});
    EXPECT_EQ(rig.game().position(), won);
}

TEST(Scramble, WithAHintItOpensTheNextLevelAndEarnsNoMedal) {
    Rig rig(progress::level_game(1));
    rig.keys({"H"});
    EXPECT_EQ(progress::prospect_of(rig.session().result()), progress::Prospect());
    rig.play_well();
    EXPECT_EQ(rig.session().result().earned().medal, Medal::None);
    rig.click("Home");
    rig.click("More");
    rig.click("Scramble");
    EXPECT_TRUE(rig.has_control("2"));
    EXPECT_FALSE(rig.has_control("3"));
}

TEST(Scramble, AutoplayStopsAtTheGoalAndOpensNothing) {
    Rig rig(progress::level_game(1));
    rig.session().activity().pace = {Pace::count - 1};
    rig.keys({"P"});
    rig.run_until([&] { return rig.screen() == Screen::Won; });
    EXPECT_EQ(rig.game().position().moves, progress::ladder().front().limits.par);
    EXPECT_FALSE(rig.has_control("Next level"));
}

TEST(Scramble, TheNextMedalFallsAsItsLimitIsReached) {
    progress::GameResult result{.limits = progress::MedalLimits{.par = 4, .gold = 6, .silver = 9}};
    const auto after = [&](std::uint32_t moves) {
        result.moves = moves;
        return progress::prospect_of(result);
    };
    EXPECT_EQ(after(5), (progress::Prospect{Medal::Gold, 6}));
    EXPECT_EQ(after(6), (progress::Prospect{Medal::Silver, 9}));
    EXPECT_EQ(after(9), progress::Prospect{Medal::Bronze});
}

TEST(Scramble, ParCanBeWatchedAfterwardsAndLeadsBackToTheCard) {
    Rig rig;
    rig.keys({"N"});
    rig.click("More");
    rig.click("Scramble");
    rig.click("Random scramble");
    const std::uint32_t par = rig.session().result().limits.value().par;
    rig.play_well();
    rig.click("Watch par");
    EXPECT_EQ(rig.viewer()->length(), par);
    EXPECT_TRUE(rig.viewer()->game().is_won());
    rig.keys({"Esc"});
    EXPECT_EQ(rig.screen(), Screen::Won);
}

TEST(DailyScramble, OneFromALinkStillEarnsItsMedalAndStreak) {
    Rig rig(progress::daily_scramble_game(*progress::parse_date("2026-03-04")));
    rig.play_well();
    rig.click("Share result");
    const progress::GameResult first = rig.session().result();
    const std::string par = std::to_string(first.limits->par);
    EXPECT_TRUE(
        rig.host.clipboard.starts_with("Cube 2048 · Daily Scramble · 2026-03-04\n🥇 Gold · " + par +
                                       " moves · par " + par + " · 0:"))
        << rig.host.clipboard;
    EXPECT_TRUE(rig.host.clipboard.ends_with(" · streak 1")) << rig.host.clipboard;

    rig.click("Try again");
    rig.play_well();
    EXPECT_EQ(rig.session().result().earned().medal, Medal::None);
    EXPECT_FALSE(rig.has_control("Share result"));

    rig.epoch += std::chrono::days(1);
    play_todays_daily(rig.session());
    rig.play_well();
    EXPECT_EQ(rig.session().progress().streaks.longest(), 2);
    rig.click("Home");
    rig.click("Calendar");
    rig.click("2026-03-04");
    rig.click("Copy");
    EXPECT_NE(rig.host.clipboard.find("🥇 Gold"), std::string::npos);
}

TEST(Challenge, ALinkOpensTheSameCubeAndShowsTheSendersGameAfterwards) {
    std::string message;
    Game sent;
    {
        Rig sender(Game(Rules::scrambled(4, 4, 77)));
        sender.play_well();
        sender.click("Challenge a friend");
        message = sender.host.clipboard;
        sent = sender.game();
    }
    Rig rig(scrambled({}, 7));

    rig.host.clipboard = message;
    rig.keys({"Ctrl+V"});
    rig.restart();
    EXPECT_EQ(rig.game().position(), opening(sent.rules()));
    EXPECT_TRUE(rig.status().starts_with("Your friend made 2048 in " +
                                         std::to_string(sent.position().moves)));
    EXPECT_EQ(rig.session().store().past_games().at(0).moves, 7U);
    rig.session().activity().take(token("U"));
    rig.settle();
    rig.click("Restart");
    rig.play_well();
    rig.click("Watch your friend");
    EXPECT_EQ(rig.viewer()->game().plies(), sent.plies());
}

TEST(Clock, ItTicksOnlyWhenShownAndWhileThePlayerPlays) {
    Rig rig;
    rig.session().activity().take(token("U"));
    rig.settle();
    rig.frame(10);
    EXPECT_FALSE(rig.frame(1));
    rig.session().preferences().set(&store::Settings::show_clock, true);
    rig.frame(10);
    EXPECT_TRUE(rig.frame(1));
    EXPECT_LE(rig.app().next_deadline().value(), rig.now() + 1);
    rig.frame(600);
    rig.frame(600);
    EXPECT_EQ(rig.app().next_deadline(), std::nullopt);
}

}  // namespace
}  // namespace cube2048::test

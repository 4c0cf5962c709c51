// tests/fixtures/release-2 is a data folder that the second release wrote in one sitting.
// The figures here are those that its own screens and `stats` showed.
#include <set>

#include "cube2048/geometry.hpp"
#include "tests/release/released_folder.hpp"

namespace cube2048::test {
namespace {

using namespace std::chrono_literals;
using Json = nlohmann::json;

constexpr progress::Date day_of_play = 2026y / 12 / 26;

class SecondFolder : public ReleasedFolder {
protected:
    SecondFolder() : ReleasedFolder("release-2", progress::Time(day_of_play + 20h)) {}
};

TEST_P(SecondFolder, TheGameResumesWithItsHoldAndHistory) {
    store::Store& opened = open();
    Game game = opened.take_resumed().value_or(Game());
    EXPECT_EQ(game.tags().id, "ac2cfc7dc9f43588");
    EXPECT_EQ(standing_of(game), Standing(20, 24));
    EXPECT_EQ(Geometry::of(Shape{}).to_seen(game.position().hold, game.position().board)[Cell(18)],
              2)
        << "the 4 at the front's top left";
    EXPECT_EQ(opened.play_time(), 8150ms);

    while (!game.play(Command::Redo)) {
        opened.record(game, Command::Redo);
    }
    EXPECT_EQ(standing_of(game), Standing(20, 27));
    while (!game.play(Command::Undo)) {
        opened.record(game, Command::Undo);
    }
    EXPECT_EQ(game.position().board, opening(game.rules()).board);
}

TEST_P(SecondFolder, EveryPastGameIsListedAndLoads) {
    expect_past_games({
        {"59015567511f0e03", {2048, 2}},    // level 1, in par
        {"558dfe8836f7ed05", {2048, 2}},    // level 2, after a hint
        {"3f8862aa57e6c395", {24, 3}},      // puzzle 04
        {"d11cfb6c6882a051", {0, 3}},       // puzzle 05, unsolved
        {"84cd159c5ac2c33c", {3076, 5}},    // a random Scramble, in par
        {"52e343fa607bdc06", {6804, 17}},   // the daily, in par
        {"20d48418441c5897", {16, 15}},     // the Sprint, unfinished
        {"60e1a14013ddd98f", {78, 24}},     // threes, under custom rules
        {"6b68b4e8ad439559", {20, 11}},     // Hard, with hints from 8 points on
        {"a5c99862d68c8001", {116, 18}},    // custom, by autoplay from 4 points on
        {"14654af1fb3bf132", {404, 51}},    // custom, won by autoplay alone
        {"857e94d56aaff671", {1024, 5}},    // an answer to a challenge, unfinished
        {"c1ead863a060dd05", {1328, 134}},  // Classic, to its end, and reviewed
    });
}

TEST_P(SecondFolder, ResultsKeepHowTheyCameAbout) {
    const auto& results = open().results();
    EXPECT_TRUE(results.at("14654af1fb3bf132").autoplayed);
    EXPECT_TRUE(results.at("a5c99862d68c8001").autoplayed);
    EXPECT_FALSE(results.at("6b68b4e8ad439559").autoplayed);
    EXPECT_EQ(results.at("857e94d56aaff671").challenge,
              "#challenge=1&seed=3&scramble=3&moves=lvnca&check=31d2");
    EXPECT_EQ(results.at("52e343fa607bdc06").limits,
              (progress::MedalLimits{.par = 17, .gold = 23, .silver = 40}));
}

TEST_P(SecondFolder, DrillsComeBackTheNextDay) {
    std::map<std::string, Rank> top_left_by_id;
    for (const auto& [id, drill] : open().drills()) {
        EXPECT_EQ(drill.due, day_of_play + std::chrono::days(1));
        top_left_by_id[id] = drill.game().position().board[Cell(0)];
    }
    EXPECT_EQ(top_left_by_id,
              (std::map<std::string, Rank>{{"92cb223e8e955568", 2}, {"a2a783fc7ed17bc7", 0}}));
}

TEST_P(SecondFolder, SettingsAreKept) {
    EXPECT_EQ(open().settings(), (store::Settings{.theme = "contrast",
                                                  .language = "de",
                                                  .net_first = true,
                                                  .show_clock = true,
                                                  .animation_speed = 1.75F,
                                                  .reduced_motion = true,
                                                  .muted = true,
                                                  .tutorial_offered = true}));
}

TEST_P(SecondFolder, ThePlayersOwnBestsStand) {
    const Json printed = stats();
    std::set<std::pair<std::string, int>> own;
    for (const Json& best : printed.at("bests")) {
        if (best.at("unassisted_score") > 0) {
            own.emplace(best.at("mode"), best.at("unassisted_score"));
        }
    }
    EXPECT_EQ(own, (decltype(own){{"classic", 1328},
                                  {"custom", 4},
                                  {"custom", 78},
                                  {"hard", 8},
                                  {"scramble", 3076},
                                  {"sprint", 16},
                                  {"standard", 20}}));
}

TEST_P(SecondFolder, WhatWasEarnedStaysEarned) {
    const Json printed = stats();
    EXPECT_EQ(printed.at("puzzles_solved"), Json::array({"04"}));
    EXPECT_EQ(printed.at("puzzle_rating"), 718);
    EXPECT_EQ(printed.at("medals").at("gold"), 3);
    EXPECT_EQ(printed.at("next_level"), 3);
    EXPECT_EQ(printed.at("longest_streak"), 1);
    EXPECT_EQ(printed.at("accuracy").at(0).at("accuracy"), 17.62);
    std::set<std::string> earned;
    for (const Json& achievement : printed.at("achievements")) {
        if (achievement.at("earned")) {
            earned.emplace(achievement.at("key"));
        }
    }
    for (const char* key : {"whole-again", "first-gold", "quick-scramble", "daily-gold"}) {
        EXPECT_TRUE(earned.contains(key)) << key;
    }
}

INSTANTIATE_TEST_SUITE_P(, SecondFolder, folder_states(), state_name);

}  // namespace
}  // namespace cube2048::test

// tests/fixtures/release-1 is a data folder that the first release wrote in two days of play.
// The figures here are those that its own screens showed on the second day.
#include "app/progress/progress.hpp"
#include "cube2048/geometry.hpp"
#include "tests/release/released_folder.hpp"

namespace cube2048::test {
namespace {

using namespace std::chrono_literals;

constexpr progress::Date second_day = 2026y / 12 / 25;
constexpr std::string_view current_id = "e980fe8dd6394bba";

Standings released_past_games() {
    return {
        {"1dd7f2f3e168a672", {2152, 200}},  // the first day's daily
        {"fad3d63d8ef412f1", {2416, 203}},  // Classic, to its end
        {"310289b8e0b9af61", {8, 2}},       // puzzle 01
        {"39ba364bd974ab2e", {672, 69}},    // Hard, with hints from 520 points on
        {"1933685f2bf0191d", {1216, 120}},  // Standard
        {"6a13ec68c456bfa9", {2644, 200}},  // the second day's daily
        {"7d9f2bc0e9a96e1d", {8, 2}},       // puzzle 02, by autoplay
        {"c1b6b0c763021797", {0, 1}},       // puzzle 03, unsolved
    };
}

class FirstFolder : public ReleasedFolder {
protected:
    FirstFolder() : ReleasedFolder("release-1", progress::Time(second_day + 20h)) {}
};

TEST_P(FirstFolder, TheGameResumesWithItsHoldAndHistory) {
    store::Store& opened = open();
    Game game = opened.take_resumed().value_or(Game());
    EXPECT_EQ(game.tags().id, current_id);
    EXPECT_EQ(standing_of(game), Standing(208, 36));
    EXPECT_EQ(Geometry::of(Shape{}).to_seen(game.position().hold, game.position().board)[Cell(26)],
              4)
        << "the 16 at the front's bottom right";
    EXPECT_EQ(opened.current().best.score, 240U);
    EXPECT_EQ(opened.bests().record.score, 1216U) << "an earlier game of these rules";

    while (!game.play(Command::Redo)) {
        opened.record(game, Command::Redo);
    }
    EXPECT_EQ(standing_of(game), Standing(240, 40));
    while (!game.play(Command::Undo)) {
        opened.record(game, Command::Undo);
    }
    EXPECT_EQ(game.position().board, opening(game.rules()).board);
}

TEST_P(FirstFolder, EveryPastGameIsListedAndLoads) { expect_past_games(released_past_games()); }

TEST_P(FirstFolder, SettingsAndKeysAreKept) {
    const store::Settings& settings = open().settings();
    EXPECT_EQ(settings.theme, "light");
    EXPECT_EQ(settings.animation_speed, 1.5F);
    EXPECT_EQ(settings.effects_volume, 0.25F);
    EXPECT_EQ(settings.reduced_motion, true);
    EXPECT_TRUE(settings.music && settings.tutorial_offered);
    EXPECT_EQ(settings.bindings, (store::Bindings{{"roll-left", {"R", "Pad LT"}}}));
}

TEST_P(FirstFolder, BestsRankAsTheyDid) {
    using Bests = std::pair<std::uint64_t, std::uint64_t>;
    const auto scores = progress::tally_scores(open().results());
    const auto own_and_assisted = [&](const Rules& rules) {
        const auto found =
            std::ranges::find(scores, rules, [](const auto& set) { return set.rule_set.rules; });
        return found == scores.end()
                   ? Bests()
                   : Bests(found->unassisted.best.score, found->assisted.best.score);
    };
    EXPECT_EQ(scores.size(), 4U);
    EXPECT_EQ(own_and_assisted(Rules::standard()), Bests(1216, 240));
    EXPECT_EQ(own_and_assisted(Rules::hard()), Bests(520, 672));
    EXPECT_EQ(own_and_assisted(Rules::classic()), Bests(2416, 0));
    EXPECT_EQ(own_and_assisted({.move_limit = 200}), Bests(2644, 0));
}

TEST_P(FirstFolder, PuzzlesAndTheStreakStayEarned) {
    const progress::Progress earned = progress::tally_progress(open().results());
    EXPECT_EQ(earned.solved_puzzles, (std::set<std::string>{"01", "02"}));
    EXPECT_EQ(earned.streaks.current({second_day}), 2);
}

TEST_P(FirstFolder, StatsReadsItAndChangesNothing) {
    const nlohmann::json printed = stats();
    EXPECT_EQ(printed.at("games"), 9);
    EXPECT_EQ(printed.at("puzzles_solved"), nlohmann::json::array({"01", "02"}));
    std::map<int, int> own_by_best;
    for (const auto& best : printed.at("bests")) {
        own_by_best[best.at("score")] = best.at("unassisted_score");
    }
    EXPECT_EQ(own_by_best,
              (std::map<int, int>{{672, 520}, {1216, 1216}, {2416, 2416}, {2644, 2644}}));
}

INSTANTIATE_TEST_SUITE_P(, FirstFolder, folder_states(), state_name);

}  // namespace
}  // namespace cube2048::test

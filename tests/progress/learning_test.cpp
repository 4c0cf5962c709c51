#include <gtest/gtest.h>

#include <set>

#include "app/progress/achievements.hpp"
#include "app/progress/journey.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"
#include "app/progress/scramble.hpp"
#include "app/progress/trends.hpp"
#include "cube2048/habits.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::progress {
namespace {

constexpr Date first_day = std::chrono::year(2027) / 3 / 1;

Time on_day(int day) { return first_day + std::chrono::days(day); }

TEST(Drill, ComesBackAtWideningGapsUntilItIsLearnt) {
    const Game game = test::long_game(40);
    Drills drills;
    const auto answer = [&](int day, bool right) {
        const auto drill = answer_drill(drills, game, right, {on_day(day)});
        if (drill) {
            drills[drill->id] = *drill;
        }
        return drill.has_value();
    };
    const auto first_due = [&] {
        int day = 0;
        while (day < 99 && due_drills(drills, date_of(on_day(day))).empty()) {
            ++day;
        }
        return day;
    };
    EXPECT_FALSE(answer(0, true)) << "what was right at once is no drill";
    answer(0, false);
    EXPECT_FALSE(answer(0, true)) << "a second try on the day does not count";
    for (const auto& [day, right] :
         {std::pair(1, true), {4, false}, {5, true}, {8, true}, {15, true}}) {
        EXPECT_EQ(first_due(), day);
        answer(day, right);
    }
    EXPECT_EQ(first_due(), 99);
    EXPECT_EQ(count_learnt(drills), 1);
    answer(20, false);
    EXPECT_EQ(first_due(), 21);
}

TEST(Drill, SetsUpThePositionAsItWasHeldAndKnowsItAgain) {
    test::Dice dice(1);
    for (const Rules& rules : {Rules::standard(1), Rules::classic(1), Rules::scrambled(8, 8, 1),
                               sprint_game(first_day).rules(), Rules{.shape = Shape::cube(5)}}) {
        Game game(rules, {.title = "Mine", .puzzle = "01"});
        while (game.position().moves < 12) {
            game.play(dice.token(rules.shape));
        }
        game.play(Command::Undo);
        const Drill drill = answer_drill({}, game, false, {on_day(0)}).value();
        Game again = drill.game();
        EXPECT_EQ(again.position().board, game.position().board);
        EXPECT_EQ(again.position().hold, game.position().hold);
        EXPECT_EQ(again.position().four_chance, game.position().four_chance);
        EXPECT_EQ(again.rules().scramble, rules.scramble);
        EXPECT_EQ(again.tags(), Tags{});
        EXPECT_FALSE(again.can_redo()) << "the move that was played is not given away";
        again.play(dice.turn());
        EXPECT_EQ(answer_drill({{drill.id, drill}}, again, true, {on_day(1)}).value().streak, 1);
    }
}

class Learner : public testing::Test {
protected:
    GameResult& add(const Game& game = Game()) {
        const int number = static_cast<int>(results.size());
        GameResult& result = results[std::to_string(number)] = begin_result(game, on_day(number));
        result.counts = true;
        return result;
    }

    GameResult& add_win(const Game& game, std::uint32_t moves, Credit credit = Credit::Unaided) {
        GameResult& result = add(game);
        result.limits = {10, 15, 25};
        result.win = {moves, std::chrono::minutes(1), credit};
        result.won = true;
        return result;
    }

    void add_review(double accuracy, std::uint32_t waiting, std::uint32_t single,
                    std::uint32_t idle) {
        Debrief found{.review = {.moves = std::vector<ReviewedMove>(100), .accuracy = accuracy},
                      .judged = 100};
        using enum Habit::Kind;
        found.habits = {{PairLeftWaiting, waiting}, {SingleMerges, single}, {IdleTwists, idle}};
        add().take_review(ReviewNote::of(found));
    }

    std::set<std::string_view> earned(const Drills& drills = {}) const {
        std::set<std::string_view> keys;
        for (const Achievement& achievement : tally_achievements(results, drills)) {
            if (achievement.is_earned()) {
                keys.insert(achievement.key);
            }
        }
        return keys;
    }

    Results results;
};

TEST_F(Learner, SeesWhichHabitsFadeAndGrowButNoTrendInNoise) {
    add_review(50, 10, 1, 4);
    EXPECT_EQ(tally_trends(results).habits.at(0).way, HabitTrend::Way::Steady);
    add_review(55, 12, 1, 5);
    add_review(70, 2, 9, 3);
    add_review(75, 0, 7, 4);
    GameResult& watched = add();
    watched.autoplayed = true;
    watched.take_review({.moves = 50, .judged = 50, .accuracy = 100});
    add().take_review({.moves = 2, .judged = 2, .accuracy = 100});

    const Trends trends = tally_trends(results);
    ASSERT_EQ(trends.accuracy.size(), 4U);
    EXPECT_EQ(trends.accuracy.back().accuracy, 75);
    ASSERT_EQ(trends.habits.size(), 3U);
    EXPECT_EQ(trends.habits[0].key, "single-merges");
    EXPECT_EQ(trends.habits[0].way, HabitTrend::Way::Growing);
    EXPECT_EQ(trends.habits[1].way, HabitTrend::Way::Steady);
    EXPECT_EQ(trends.habits[2].way, HabitTrend::Way::Fading);
    EXPECT_DOUBLE_EQ(trends.habits[2].earlier, 11);
    EXPECT_DOUBLE_EQ(trends.habits[2].recent, 1);
}

TEST_F(Learner, IsNotToldThatAHabitFadesInGamesTooShortToShowIt) {
    for (int game = 0; game < 20; ++game) {
        const bool is_long = game < 10;
        ReviewNote note{.moves = 400, .judged = is_long ? 400U : 40U, .accuracy = 50};
        note.habits["single-merges"].count = is_long ? 40 : 0;
        add().take_review(note);
    }
    EXPECT_EQ(tally_trends(results).habits.at(0).way, HabitTrend::Way::Steady);
}

TEST(RunningMean, OfOneValueFallsWithIt) {
    const std::vector ratings{700., 800., 900., 850.};
    EXPECT_EQ(running_mean(ratings, 1), ratings);
    EXPECT_EQ(running_mean(ratings, 2), (std::vector{700., 750., 850., 875.}));
}

TEST_F(Learner, SeesEveryWinAgainstParAndEachLevelsBestMedal) {
    for (const std::uint32_t moves : {30, 12, 20}) {
        add_win(level_game(1), moves);
    }
    add_win(daily_scramble_game(first_day), 9);
    add_win(level_game(2), 9, Credit::Aided);
    const Trends trends = tally_trends(results);
    ASSERT_EQ(trends.against_par.size(), 4U);
    EXPECT_DOUBLE_EQ(trends.against_par.front().ratio(), 3);
    EXPECT_EQ(trends.medal_counts, (std::array{0, 0, 0, 1, 1}));
}

TEST_F(Learner, EarnsNothingByHoursByHelpOrByOneLevelAgainAndAgain) {
    for (int i = 0; i < 100; ++i) {
        add_win(level_game(1 + i % 70), 5, Credit::Aided);
        add().best = {1'000'000, 16};
    }
    EXPECT_EQ(earned(), std::set<std::string_view>{});
    for (int i = 0; i < 20; ++i) {
        add_win(level_game(1), 5);
    }
    EXPECT_EQ(earned(), (std::set<std::string_view>{"whole-again", "first-gold", "beat-par"}));
}

TEST_F(Learner, CanEarnEveryAchievement) {
    for (const LadderLevel& level : ladder()) {
        add_win(level_game(level.number), 5);
    }
    for (const JourneyLevel& level : journey()) {
        add_win(journey_game(level.number), level.best).stars = 3;
    }
    add_win(Game(difficulties().back().rules(1)), 5);
    Drills drills;
    for (int day = 0; day < 10; ++day) {
        add_win(daily_scramble_game(date_of(on_day(day))), 5).extends_streak = true;
        drills[std::to_string(day)] = {};
    }
    for (const Mode mode :
         {Mode::Flow, Mode::Hard, Mode::Classic, Mode::Sprint, Mode::Trio, Mode::TrioCube}) {
        add(new_game(mode, {1, first_day})).best_unassisted = {3200, 14};
    }
    for (const Game& puzzle : bundled_puzzles()) {
        add_win(retry(puzzle), 1);
    }
    add().take_review({.moves = 30, .judged = 30, .accuracy = 95});
    for (const Achievement& achievement : tally_achievements(results, drills)) {
        EXPECT_TRUE(achievement.is_earned()) << achievement.key;
    }
    EXPECT_EQ(earned(drills).size(), tally_achievements({}, {}).size()) << "keys must differ";
}

}  // namespace
}  // namespace cube2048::progress

#include "app/progress/progress.hpp"

#include <gtest/gtest.h>

#include "app/progress/first_release.hpp"
#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"
#include "cube2048/coach.hpp"
#include "cube2048/par.hpp"
#include "cube2048/record.hpp"
#include "tests/engine/random_play.hpp"

namespace cube2048::progress {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

/// Its Scramble is the week's easiest, so the coach solves it quickly.
constexpr Date monday = 2027y / 3 / 1;

/// One player's games, each token of which takes a second.
class Player : public testing::Test {
protected:
    GameResult& start(Game fresh) {
        game = std::move(fresh);
        Tags tags = game.tags();
        tags.id = std::to_string(results.size());
        game.set_tags(tags);
        GameResult& result = results[tags.id] = begin_result(game, now);
        result.repeat = is_repeat(results, result);
        return result;
    }

    void play(const Token& token, PlayedBy played_by = PlayedBy::Player) {
        if (!game.play(token)) {
            follow(results.at(game.tags().id), game, token, {now += 1s, played_by});
        }
    }

    void solve(PlayedBy played_by = PlayedBy::Player) {
        for (const Move move : solution()) {
            play(move, played_by);
        }
        ASSERT_TRUE(game.is_won());
    }

    const std::vector<Move>& solution() {
        std::vector<Move>& moves = solutions_[write_record(Game(game.rules()))];
        if (moves.empty()) {
            moves = find_par(game.rules()).value().tokens;
        }
        return moves;
    }

    void play_out() {
        for (test::Dice dice(1); !game.is_over();) {
            play(dice.move(game.rules().shape));
        }
    }

    Progress made() const { return tally_progress(results); }

    Time now = monday + 12h;
    Results results;
    Game game;

private:
    std::map<std::string, std::vector<Move>> solutions_;
};

TEST(Medals, GoByTheLimitsWithParItselfNotBeaten) {
    const MedalLimits limits{.par = 10, .gold = 14, .silver = 20};
    using enum Medal;
    for (const auto& [moves, medal] : {std::pair(9U, BeatPar),
                                       {10, Gold},
                                       {14, Gold},
                                       {15, Silver},
                                       {20, Silver},
                                       {21, Bronze}}) {
        EXPECT_EQ(limits.medal_for(moves), medal) << moves;
    }
}

TEST_F(Player, WhoSolvesALevelGetsItsMedalAndTimeAndTheNextLevel) {
    EXPECT_TRUE(made().is_open(1));
    EXPECT_FALSE(made().is_open(2));
    const GameResult& result = start(level_game(1));
    solve();
    const std::uint32_t moves = game.position().moves;
    play(Command::Undo);
    play(Command::Hint);

    const LevelProgress level = made().levels.at(1);
    EXPECT_EQ(result.limits, ladder().front().limits);
    EXPECT_GE(level.medal, Medal::Gold) << "help after the win takes nothing away";
    EXPECT_EQ(level.best_win.moves, moves);
    EXPECT_EQ(level.best_win.time, solution().size() * 1s);
    EXPECT_TRUE(made().is_open(2));
    EXPECT_FALSE(made().is_open(3));
    EXPECT_EQ(made().next_level(), 2);
    EXPECT_EQ(made().levels_with(Medal::Silver), 1);
    EXPECT_TRUE(tally_scores(results).empty());
}

TEST_F(Player, WithAHintOrAnUndoOpensTheNextLevelButEarnsNoMedal) {
    start(level_game(1));
    play(Command::Hint);
    solve();
    start(level_game(1));
    play(test::token_of("R"));
    play(Command::Undo);
    solve();
    EXPECT_EQ(made().levels.at(1).medal, Medal::None);
    EXPECT_FALSE(made().levels.at(1).best_win.time);
    EXPECT_TRUE(made().is_open(2));
}

TEST_F(Player, EarnsAndOpensNothingByAutoplayOrByMovesFromOutside) {
    for (const Game& fresh : {level_game(1), daily_scramble_game(monday)}) {
        start(fresh);
        solve(PlayedBy::Autoplay);
        Game nearly = fresh;
        for (const Move move : std::span(solution()).first(solution().size() - 1)) {
            nearly.play(move);
        }
        start(nearly);
        play(solution().back());
        ASSERT_TRUE(game.is_won());
    }
    EXPECT_EQ(made().levels.at(1).medal, Medal::None);
    EXPECT_FALSE(made().is_open(2));
    EXPECT_EQ(made().daily_scrambles.at(monday).earned().medal, Medal::None);
    EXPECT_EQ(made().streaks.current({monday}), 0);
}

TEST_F(Player, SolvesAPuzzleOnlyByHandAndARetryIsNotAssisted) {
    const Game& puzzle = bundled_puzzles().front();
    start(puzzle);
    play(Command::Undo);
    play(Command::Redo);
    for (const PlayedBy played_by : {PlayedBy::Autoplay, PlayedBy::Player}) {
        EXPECT_TRUE(made().solved_puzzles.empty());
        const GameResult& result = start(retry(puzzle));
        EXPECT_FALSE(result.assisted);
        for (const Ply ply : puzzle.plies()) {
            for (const Move turn : game.position().hold.turns_to(ply.hold)) {
                play(turn, played_by);
            }
            play(ply.move, played_by);
        }
        ASSERT_TRUE(game.is_won());
    }
    EXPECT_EQ(made().solved_puzzles, std::set{puzzle.tags().puzzle});
}

TEST_F(Player, SolvesNoPuzzleUnderOtherRulesNowOrInTheFirstRelease) {
    GameResult& result = start(Game({.shape = Shape::flat(3), .goal = 3}, {.puzzle = "64"}));
    play_out();
    ASSERT_TRUE(result.earned().solved);
    EXPECT_TRUE(made().solved_puzzles.empty());
    result.kind = first_release_kind(result, false);
    grant_first_release(result);
    EXPECT_TRUE(made().solved_puzzles.empty());
}

TEST_F(Player, HasOneAttemptAtADaily) {
    const GameResult& first = start(daily_scramble_game(monday));
    play(test::token_of("R"));
    const GameResult& second = start(daily_scramble_game(monday));
    solve();
    EXPECT_EQ(second.earned().medal, Medal::None);
    EXPECT_EQ(made().daily_scrambles.at(monday), first);
    EXPECT_EQ(made().streaks.current({monday}), 0);
}

TEST_F(Player, DoesNotSpendTheAttemptByOpeningAFriendsDaily) {
    Game theirs = daily_scramble_game(monday);
    test::play_words(theirs, "R");
    start(theirs);
    play(test::token_of("U"));
    start(daily_scramble_game(monday));
    solve();
    EXPECT_EQ(made().daily_scrambles.at(monday).earned().medal, Medal::Bronze)
        << "its par has not come";
    EXPECT_EQ(made().streaks.current({monday}), 1);
}

TEST_F(Player, KeepsAStreakOnlyByFinishingOnTheDay) {
    struct Case {
        Duration starts;
        Duration goes_on;
        int streak;
    };
    for (const Case when : {Case{23h + 59min, 24h + 30min, 1}, Case{12h, days(3), 0},
                            Case{24h + 1min, 24h + 1min, 0}, Case{-1h, -1h, 0}}) {
        results.clear();
        now = monday + when.starts;
        start(daily_scramble_game(monday));
        now = monday + when.goes_on;
        solve();
        EXPECT_NE(made().daily_scrambles.at(monday).earned().medal, Medal::None);
        EXPECT_EQ(made().streaks.current({monday}), when.streak) << when.starts.count();
    }
}

TEST_F(Player, CarriesAStreakOverFromTheFirstReleasesDailies) {
    for (const int ago : {6, 5, 4, 3, 1}) {
        GameResult& result = start(sprint_game(monday - days(ago)));
        play_out();
        EXPECT_FALSE(result.extends_streak) << "today's Sprint is not the daily";
        grant_first_release(result);
    }
    EXPECT_EQ(made().streaks.current({monday}), 1);
    start(daily_scramble_game(monday));
    play_out();
    EXPECT_EQ(made().streaks.current({monday}), 2) << "a daily that is lost has still been played";
    EXPECT_EQ(made().streaks.current({monday + days(1)}), 2);
    EXPECT_EQ(made().streaks.current({monday + days(2)}), 0);
    EXPECT_EQ(made().streaks.longest(), 4);
    EXPECT_EQ(made().sprints.size(), 5U);
}

TEST_F(Player, WinsASprintByLastingItsMoves) {
    start(sprint_game(monday));
    play(test::token_of("R"));
    start(sprint_game(monday));
    const Coach coach(game.rules());
    while (const auto advice = coach.advise(game.position(), Level::Fast)) {
        for (const Move turn : advice->turns) {
            play(turn);
        }
        play(advice->move);
    }
    ASSERT_EQ(game.position().moves, 200U);
    EXPECT_EQ(tally_scores(results).at(0).unassisted.games, 2);
    EXPECT_EQ(tally_scores(results).at(0).unassisted.wins, 1);
}

}  // namespace
}  // namespace cube2048::progress

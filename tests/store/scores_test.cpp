#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using namespace std::chrono;

class Scores : public StoreTest {
protected:
    /// Plays on at random, with no help, until `done` holds.
    void play_until(const std::function<bool(const Game&)>& done) {
        while (!done(*window->game)) {
            window->play(dice_.move(window->game->rules().shape));
        }
    }

    store::Best play_out(Game game) {
        window->start(std::move(game));
        play_until(&Game::is_over);
        return {window->game->position().score, window->game->position().top};
    }

private:
    Dice dice_{1};
};

TEST_F(Scores, TheBestRisesAsItHappensAndOutlivesItsGame) {
    window->start();
    play_until([](const Game& game) { return game.position().score > 50; });
    const store::Best best{window->game->position().score, window->game->position().top};
    EXPECT_EQ(window->store.best(), best);
    restart();
    window->start(Game(Rules::standard(99)));
    EXPECT_EQ(window->store.best(), best);
    window->start(Game(Rules::hard()));
    EXPECT_EQ(window->store.best(), store::Best{});
}

TEST_F(Scores, GamesAndWinsAreCountedForEachRuleSetWhateverTheSeed) {
    store::Best best = play_out(Game(Rules{.seed = 1, .goal = 3}));
    best.raise(play_out(Game(Rules{.seed = 2, .goal = 3})));
    play_out(Game(Rules::classic()));
    restart();
    const auto scores = window->store.scores();
    ASSERT_EQ(scores.size(), 2U);
    for (const store::RuleSetScores& set : scores) {
        const bool classic = set.rule_set.rules == Rules::classic();
        EXPECT_EQ(set.unassisted.games, classic ? 1 : 2);
        EXPECT_EQ(set.unassisted.wins, classic ? 0 : 2);
        EXPECT_EQ(set.unassisted.results.size(), classic ? 1U : 2U);
        EXPECT_EQ(set.unassisted.best == best, !classic);
    }
}

TEST_F(Scores, HelpMovesAGameApartButLeavesTheBestItHadEarned) {
    window->start();
    play_until([](const Game& game) { return game.position().score > 50; });
    const store::Best earned = window->store.best();
    window->play("undo");
    play_until(&Game::is_over);
    restart();
    const store::RuleSetScores scores = window->store.scores().at(0);
    EXPECT_EQ(scores.unassisted.best, earned);
    EXPECT_EQ(scores.unassisted.games, 0);
    EXPECT_EQ(scores.assisted.games, 1);
    EXPECT_GT(scores.assisted.best.score, earned.score);
}

TEST_F(Scores, AResumedGameCountsOnceAndAnOpenedOneNotUntilItIsPlayed) {
    window->start(long_game(300));
    const std::string id = window->game->tags().id;
    restart();
    EXPECT_TRUE(window->store.scores().empty());
    for (int i = 0; i < 3; ++i) {
        window->start();
        window->game = window->store.resume(id);
        window->play("R");
    }
    EXPECT_EQ(window->store.scores().at(0).unassisted.games, 1);
}

TEST_F(Scores, AResultLeftBehindByAKillCatchesUpWithItsRecord) {
    window->start();
    window->play("R");
    window->store.flush();
    const std::string result = "results/" + window->game->tags().id + ".json";
    const std::string early = folder.read(result);
    play_until(&Game::is_over);
    restart([&] { folder.write(result, early); });
    EXPECT_EQ(window->store.scores().at(0).unassisted.best.score, window->game->position().score);
}

TEST_F(Scores, AVersionOneResultIsRead) {
    restart([&] { folder.write("results/0123456789abcdef.json", fixture("result-v1.json")); });
    const store::RuleSetScores scores = window->store.scores().at(0);
    EXPECT_EQ(scores.rule_set.rules, Rules::hard());
    EXPECT_EQ(scores.unassisted.best, (store::Best{9000, 10}));
    EXPECT_EQ(scores.assisted.best, (store::Best{20480, 11}));
    EXPECT_EQ(scores.assisted.wins, 1);
    EXPECT_EQ(scores.assisted.results.at(0).when, sys_days(2026y / 1 / 1) + 1h);
}

TEST_F(Scores, ASolvedPuzzleIsProgressAndNoScore) {
    const Rules rules{.shape = Shape::flat(3), .goal = 3, .start = {2, 2, 0, 0, 0, 0, 0, 0, 0}};
    window->start(Game(rules, {.puzzle = "failed"}));
    window->play("down");
    window->start(Game(rules, {.puzzle = "solved"}));
    window->play("left undo");
    restart();
    EXPECT_EQ(window->store.progress().solved_puzzles, std::set<std::string>{"solved"});
    EXPECT_TRUE(window->store.scores().empty());
}

TEST_F(Scores, TheStreakCountsFinishedDailyGamesInARow) {
    const store::Date first = 2026y / 2 / 26;
    for (const int day : {0, 2, 3}) {
        play_out(store::daily_game(first + days(day)));
    }
    window->start(store::daily_game(first + days(4)));
    window->play("R");
    restart();
    const store::Progress progress = window->store.progress();
    EXPECT_EQ(progress.dailies.size(), 4U);
    EXPECT_EQ(progress.streak(first + days(3)), 2);
    EXPECT_EQ(progress.streak(first + days(4)), 2);
    EXPECT_EQ(progress.streak(first + days(5)), 0);
    ASSERT_EQ(window->store.scores().size(), 1U);
    EXPECT_TRUE(window->store.scores()[0].rule_set.daily);
}

TEST(Daily, ADateGivesTheSameGameForEver) {
    const Game game = store::daily_game(2026y / 1 / 1);
    EXPECT_EQ(game.rules(), (Rules{.seed = 4790744185534632419U, .move_limit = 200}));
    EXPECT_EQ(game.tags().daily, "2026-01-01");
    EXPECT_NE(store::daily_game(2026y / 1 / 2).rules().seed, game.rules().seed);
}

TEST(Daily, ATagAloneMakesNoDailyGame) {
    EXPECT_FALSE(store::daily_date(Game(Rules{.move_limit = 200}, {.daily = "2026-01-01"})));
    for (const char* text : {"", "2026-02-30", "2026-1-1", "2026/01/01", "2026-01-01x"}) {
        EXPECT_FALSE(store::parse_date(text)) << text;
    }
}

}  // namespace
}  // namespace cube2048::test

#include "app/progress/puzzles.hpp"
#include "app/store/result_json.hpp"
#include "tests/store/memory_fixture.hpp"
#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using namespace std::chrono;

class Scores : public MemoryTest {
protected:
    progress::Best play_out(Game game) {
        window->start(std::move(game));
        window->play_until(&Game::is_over);
        return {window->game->position().score, window->game->position().top};
    }

    /// Every result must come back the same from the records alone.
    void expect_the_same_when_rebuilt() {
        for (const bool as_a_past_game : {false, true}) {
            progress::Results before = window->store.results();
            if (as_a_past_game) {
                window->start();
            }
            restart([&] { erase_results(); });
            for (const auto& [id, result] : before) {
                EXPECT_EQ(store::to_json(window->store.results().at(id)), store::to_json(result));
                EXPECT_EQ(window->store.results().at(id), result);
            }
        }
    }
};

TEST_F(Scores, TheBestRisesAsItHappensAndOutlivesItsGame) {
    window->start();
    window->play_until([](const Game& game) { return game.position().score > 50; });
    const progress::Best best{window->game->position().score, window->game->position().top};
    EXPECT_EQ(window->store.bests().record, best);
    restart();
    window->start(Game(Rules::standard(99)));
    EXPECT_EQ(window->store.bests().record, best);
    window->start(Game(Rules::hard()));
    EXPECT_EQ(window->store.bests().record, progress::Best{});
}

/// It knows which entries have changed without reading them, as a folder does.
class StampedStorage : public store::MemoryStorage {
public:
    std::uint64_t stamp(const std::string& name) override {
        return std::hash<std::string>()(entries()[name]);
    }
    bool read(const std::string& name, const TakePiece& take) override {
        reads += name.starts_with("results/") ? 1 : 0;
        return MemoryStorage::read(name, take);
    }

    int reads = 0;
};

TEST(Refresh, ReadsOnlyTheResultsThatHaveChanged) {
    StampedStorage storage;
    const auto write = [&](int number, std::uint64_t score) {
        const std::string id = "0000000000000" + std::to_string(number);
        storage.entries()["results/" + id + ".json"] =
            store::to_json({.tags = {.id = id}, .score = score, .counts = true});
    };
    for (int id = 100; id < 150; ++id) {
        write(id, 8);
    }
    InlineTasks tasks;
    store::Store kept(storage, tasks);
    storage.reads = 0;
    write(120, 4);
    write(150, 8);
    kept.refresh();
    kept.flush();
    EXPECT_EQ(storage.reads, 2);
    EXPECT_EQ(kept.results().size(), 51U);
    EXPECT_EQ(kept.results().at("0000000000000120").score, 4U);
}

TEST_F(Scores, GamesAndWinsAreCountedForEachRuleSetWhateverTheSeed) {
    progress::Best best = play_out(Game(Rules{.seed = 1, .goal = 3}));
    best.raise(play_out(Game(Rules{.seed = 2, .goal = 3})));
    play_out(Game(Rules::classic()));
    restart();
    const auto scores = window->scores();
    ASSERT_EQ(scores.size(), 2U);
    for (const progress::RuleSetScores& set : scores) {
        const bool classic = set.rule_set.rules == Rules::classic();
        EXPECT_EQ(set.unassisted.games, classic ? 1 : 2);
        EXPECT_EQ(set.unassisted.wins, classic ? 0 : 2);
        EXPECT_EQ(set.unassisted.history.size(), classic ? 1U : 2U);
        EXPECT_EQ(set.unassisted.best == best, !classic);
    }
}

TEST_F(Scores, HelpMovesAGameApartButLeavesTheBestItHadEarned) {
    window->start();
    window->play_until([](const Game& game) { return game.position().score > 50; });
    const progress::Best earned = window->store.bests().record;
    window->play("undo");
    window->play_until(&Game::is_over);
    restart();
    const progress::RuleSetScores scores = window->scores().at(0);
    EXPECT_EQ(scores.unassisted.best, earned);
    EXPECT_EQ(scores.unassisted.games, 0);
    EXPECT_EQ(scores.assisted.games, 1);
    EXPECT_GT(scores.assisted.best.score, earned.score);
}

TEST_F(Scores, AResumedGameCountsOnceAndAnOpenedOneNotUntilItIsPlayed) {
    window->start(long_game(300));
    const std::string id = window->game->tags().id;
    restart();
    EXPECT_TRUE(window->scores().empty());
    for (int i = 0; i < 3; ++i) {
        window->start();
        window->resume(id);
        window->play("R");
    }
    EXPECT_EQ(window->scores().at(0).assisted.games, 1);
}

TEST_F(Scores, AResultLeftBehindByAKillCatchesUpWithItsRecord) {
    window->start();
    window->play("R");
    window->store.flush();
    const std::string result = "results/" + window->game->tags().id + ".json";
    const std::string early = storage.entries().at(result);
    window->play_until(&Game::is_over);
    restart([&] { storage.entries()[result] = early; });
    EXPECT_EQ(window->scores().at(0).unassisted.best.score, window->game->position().score);
}

TEST_F(Scores, AVersionOneResultIsRead) {
    restart(
        [&] { storage.entries()["results/0123456789abcdef.json"] = fixture("result-v1.json"); });
    const progress::RuleSetScores scores = window->scores().at(0);
    EXPECT_EQ(scores.rule_set.rules, Rules::hard());
    EXPECT_EQ(scores.unassisted.best, (progress::Best{9000, 10}));
    EXPECT_EQ(scores.assisted.best, (progress::Best{20480, 11}));
    EXPECT_EQ(scores.assisted.wins, 1);
    EXPECT_EQ(scores.assisted.history.at(0).when, sys_days(2026y / 1 / 1) + 1h);
}

TEST_F(Scores, TheNotesOfASaveAreRead) {
    restart([&] { storage.entries()["current.cube2048"] = fixture("save-with-notes.cube2048"); });
    const progress::GameResult& result = window->store.current();
    EXPECT_EQ(window->told(), "");
    EXPECT_EQ(result.limits, (progress::MedalLimits{9, 14, 25}));
    EXPECT_EQ(result.play_time, 3000ms + 612ms + progress::longest_pause + 95ms);
    EXPECT_EQ(result.last_played - result.started, 3000ms + 1840ms + 612ms + 600s + 95ms);
    EXPECT_EQ(result.steps, 6U);
    EXPECT_TRUE(result.autoplayed);
    EXPECT_FALSE(result.imported);
}

TEST_F(Scores, AnyPlayIsRebuiltTheSame) {
    Dice dice(3);
    for (int round = 0; round < 12; ++round) {
        const std::array games{Game(dice.rules(Shape{})),
                               progress::level_game(1),
                               long_game(30),
                               progress::daily_scramble_game(window->store.today()),
                               progress::retry(progress::bundled_puzzles()[5]),
                               Game(Rules{.goal = 4}, {.title = "# result: \"x\" \xc3\xb1"})};
        window->start(games[round % games.size()]);
        window->play("R");
        for (int i = 0; i < 80; ++i) {
            now += milliseconds(dice.below(90'000) - 5'000);
            window->play(
                i < 40 ? dice.move(Shape{}) : dice.token(Shape{}),
                dice.below(60) == 0 ? progress::PlayedBy::Autoplay : progress::PlayedBy::Player);
            if (i == 30) {
                window->store.set_par({5, 6, 7});
            } else if (i == 50) {
                restart();
            }
        }
    }
    expect_the_same_when_rebuilt();
}

TEST_F(Scores, ARecordThatWasOnlyOpenedIsNoBestEvenWhenRebuilt) {
    window->start(long_game(300));
    expect_the_same_when_rebuilt();
    EXPECT_TRUE(window->scores().empty());
}

TEST_F(Scores, APastedCopyOfASaveEarnsNothingWhateverItsNotesSay) {
    window->start();
    window->play_until([](const Game& game) { return game.position().score > 50; });
    const progress::Best earned = window->store.bests().record;
    window->start(read_record(storage.entries().at("current.cube2048")));
    window->play_until(&Game::is_over);
    EXPECT_EQ(window->store.current().credit(), progress::Credit::NotOwn);
    expect_the_same_when_rebuilt();
    EXPECT_EQ(window->scores().at(0).unassisted.best, earned);
}

TEST_F(Scores, TokensTypedIntoTheSaveAreNotThePlayers) {
    window->start();
    window->play("R");
    restart([&] { storage.entries()["current.cube2048"] += "U F\n"; });
    EXPECT_EQ(window->store.current().credit(), progress::Credit::NotOwn);
}

TEST_F(Scores, ABranchIsAnUndoAndKeepsWhoseMovesTheyWere) {
    for (const auto played_by : {progress::PlayedBy::Player, progress::PlayedBy::Autoplay}) {
        window->start();
        window->play("R U", played_by);
        window->start(window->game->branch(2), store::Origin::Branch);
        EXPECT_EQ(window->store.current().credit(), played_by == progress::PlayedBy::Player
                                                        ? progress::Credit::Aided
                                                        : progress::Credit::NotOwn);
    }
    expect_the_same_when_rebuilt();
}

TEST_F(Scores, TheClockRunsFromTheFirstTokenAndNotWhileTheGameIsClosed) {
    const auto clock = [&] { return floor<seconds>(window->store.play_time()); };
    window->start();
    now += 20s;
    EXPECT_FALSE(window->store.is_clock_running());
    window->play("R");
    now += 5s;
    EXPECT_TRUE(window->store.is_clock_running());
    EXPECT_EQ(clock(), 5s);
    window->play("U");
    restart([&] { now += 30s; });
    window->play("F");
    EXPECT_EQ(clock(), 5s);
    now += 3h;
    EXPECT_FALSE(window->store.is_clock_running());
    EXPECT_EQ(clock(), 5s + progress::longest_pause);
}

TEST_F(Scores, AParStaysAsItWasFirstSet) {
    window->start(Game(Rules::scrambled(4, 4, 1)));
    window->store.set_par({10, 12, 20});
    restart();
    window->store.set_par({5, 6, 7});
    EXPECT_EQ(window->store.current().limits, (progress::MedalLimits{10, 12, 20}));
}

TEST_F(Scores, ASecondDailyIsARepeatAndTheFirstCanStillBeResumed) {
    const Game daily = progress::daily_scramble_game(window->store.today());
    window->start(daily);
    window->start(daily);
    window->play("R");
    const std::string first = window->id();
    window->start(daily);
    window->play("U F");
    EXPECT_TRUE(window->store.current().repeat);
    window->resume(first);
    EXPECT_FALSE(window->store.current().repeat);
    expect_the_same_when_rebuilt();
    EXPECT_EQ(window->made().daily_scrambles.at(window->store.today()).tags.id, first);
}

TEST_F(Scores, AHintBeforeAnyMoveIsTheAttemptAtADaily) {
    const Game daily = progress::daily_scramble_game(window->store.today());
    window->start(daily);
    window->play("hint");
    expect_the_same_when_rebuilt();
    window->start(daily);
    EXPECT_TRUE(window->store.current().repeat);
}

/// Saves as the first release wrote them: what a file brought starts its line, and play does not.
TEST_F(Scores, AFirstReleaseSaveWithNoResultCountsOnlyIfItWasPlayed) {
    Game game = long_game(200);
    game.set_tags({.id = "00000000000000aa"});
    const std::string name = "games/00000000000000aa.cube2048";
    restart([&] { storage.entries()[name] = write_record(game); });
    EXPECT_TRUE(window->scores().empty());
    restart([&] {
        erase_results();
        storage.entries()[name] += " R\n";
    });
    EXPECT_EQ(window->scores().at(0).unassisted.best.score, game.position().score);
}

TEST_F(Scores, AFirstReleaseDailyThatIsFinishedNowKeepsTheStreak) {
    Game game = progress::sprint_game(window->store.today());
    game.set_tags({.id = "00000000000000aa", .daily = game.tags().daily});
    restart([&] { storage.entries()["current.cube2048"] = write_record(game) + " R\n"; });
    window->play_until(&Game::is_over);
    expect_the_same_when_rebuilt();
    EXPECT_EQ(window->made().streaks.current(window->store.local_now()), 1);
}

}  // namespace
}  // namespace cube2048::test

#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

class PastGames : public StoreTest {
protected:
    /// Plays a game, replaces it with an empty one, and returns it.
    Game shelve(std::string_view words) {
        window->start(Game(Rules::hard(4), {.title = "Old"}));
        window->play(words);
        Game old = *window->game;
        window->start();
        return old;
    }
};

TEST_F(PastGames, ANewGameKeepsTheOldOneUnlessItHasNoMoves) {
    const Game old = shelve("R U undo");
    window->play("y");
    window->start();
    for (int session = 0; session < 2; ++session) {
        const auto past = window->store.past_games();
        ASSERT_EQ(past.size(), 1U);
        EXPECT_EQ(past[0].tags, old.tags());
        EXPECT_EQ(past[0].rules, Rules::hard());
        EXPECT_EQ(past[0].moves, 1U);
        EXPECT_TRUE(past[0].assisted);
        EXPECT_EQ(write_record(window->load(old.tags().id)), write_record(old));
        restart();
    }
}

TEST_F(PastGames, ResumingSwapsTheTwoGames) {
    const Game old = shelve("R U");
    window->play("F");
    const std::string newer_id = window->game->tags().id;
    window->resume(old.tags().id);
    window->play("D");
    restart();
    EXPECT_EQ(window->game->tags(), old.tags());
    EXPECT_EQ(window->game->position().moves, 3U);
    ASSERT_EQ(window->store.past_games().size(), 1U);
    EXPECT_EQ(window->store.past_games()[0].tags.id, newer_id);
}

TEST_F(PastGames, DeletingKeepsTheScore) {
    const std::string id = shelve("R U").tags().id;
    window->store.remove(id);
    restart();
    EXPECT_TRUE(window->store.past_games().empty());
    EXPECT_EQ(window->scores().at(0).unassisted.games, 1);
    EXPECT_THROW(window->load(id), RecordError);
}

TEST_F(PastGames, AnOlderCopyCannotReplaceTheStoredGame) {
    const Game old = shelve("R U F");
    window->start(old.branch(1), store::Origin::Branch);
    window->start();
    EXPECT_EQ(window->store.past_games().size(), 2U);
    EXPECT_EQ(window->load(old.tags().id).position().moves, 3U);
}

TEST_F(PastGames, ADamagedOneResumesFromItsSoundPart) {
    const std::string id = shelve("R U").tags().id;
    window->store.flush();
    const std::string damaged = folder.read("games/" + id + ".cube2048") + "???\n";
    folder.write("games/" + id + ".cube2048", damaged);
    window->resume(id);
    EXPECT_TRUE(mentions(window->told(), "was damaged"));
    EXPECT_EQ(folder.read("damaged/" + id + ".cube2048"), damaged);
    EXPECT_EQ(saved_game().position().moves, 2U);
}

TEST_F(PastGames, ADamagedSummaryIsMadeAgain) {
    const std::string id = shelve("R U").tags().id;
    restart([&] { folder.write("results/" + id + ".json", "{\"version\": 1, \"sco"); });
    EXPECT_TRUE(mentions(window->told(), "A score could not be read"));
    restart();
    EXPECT_EQ(window->told(), "");
    EXPECT_EQ(window->store.past_games().at(0).moves, 2U);
}

TEST_F(PastGames, ANewGameIsTakenBackWithoutLoading) {
    for (const char* words : {"R U", ""}) {
        window->start(Game(Rules::scrambled(4, 4, 1)));
        window->store.set_challenge("a link");
        window->play(words);
        const Game old = *window->game;
        window->start();
        window->store.resume(old);
        restart();
        EXPECT_EQ(write_record(window->game.value()), write_record(old));
        EXPECT_EQ(window->store.current().challenge, "a link");
        EXPECT_FALSE(std::filesystem::exists(folder / ("games/" + old.tags().id + ".cube2048")));
    }
}

TEST_F(PastGames, AResultFromANewerVersionIsLeftAlone) {
    const std::string id = shelve("R U").tags().id;
    const std::string name = "results/" + id + ".json";
    for (const char* newer : {R"({"version": 2})", R"({"version": 1, "rules": {"wrap": "on"}})"}) {
        restart([&] { folder.write(name, newer); });
        window->resume(id);
        window->play("F");
        window->start();
        EXPECT_EQ(window->told(), "");
        EXPECT_EQ(folder.read(name), newer);
        EXPECT_EQ(window->store.past_games().size(), 1U);
    }
}

}  // namespace
}  // namespace cube2048::test

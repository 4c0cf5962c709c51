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
        EXPECT_EQ(past[0].rule_set.rules, Rules::hard());
        EXPECT_EQ(past[0].moves, 1U);
        EXPECT_TRUE(past[0].assisted);
        EXPECT_EQ(write_record(window->store.load(old.tags().id).value()), write_record(old));
        restart();
    }
}

TEST_F(PastGames, ResumingSwapsTheTwoGames) {
    const Game old = shelve("R U");
    window->play("F");
    const std::string newer_id = window->game->tags().id;
    window->game = window->store.resume(old.tags().id);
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
    EXPECT_EQ(window->store.scores().at(0).unassisted.games, 1);
    EXPECT_FALSE(window->store.resume(id));
    EXPECT_EQ(window->told(), "This game could not be opened.\n");
}

TEST_F(PastGames, AnOlderCopyCannotReplaceTheStoredGame) {
    const Game old = shelve("R U F");
    window->start(old.branch(1));
    window->start();
    EXPECT_EQ(window->store.past_games().size(), 2U);
    EXPECT_EQ(window->store.load(old.tags().id)->position().moves, 3U);
}

TEST_F(PastGames, ADamagedOneResumesFromItsSoundPart) {
    const std::string id = shelve("R U").tags().id;
    window->store.flush();
    const std::string damaged = folder.read("games/" + id + ".cube2048") + "???\n";
    folder.write("games/" + id + ".cube2048", damaged);
    EXPECT_EQ(window->store.resume(id)->position().moves, 2U);
    EXPECT_TRUE(mentions(window->told(), "was damaged"));
    EXPECT_EQ(folder.read("damaged/current.cube2048"), damaged);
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

TEST_F(PastGames, AnExportNeverOverwrites) {
    const Game game = long_game(20);
    folder.write("out/game.cube2048", "precious");
    EXPECT_EQ(window->store.export_game(game, folder / "out/game.cube2048"),
              folder / "out/game (2).cube2048");
    EXPECT_EQ(folder.read("out/game.cube2048"), "precious");
    EXPECT_EQ(folder.read("out/game (2).cube2048"), write_record(game));
}

TEST_F(PastGames, OpeningLeavesTheFileAloneAndSaysWhatIsWrong) {
    folder.write("mail.cube2048", "cube2048: 1\nmoves: R");
    window->start(window->store.open(folder / "mail.cube2048").value());
    window->play("U");
    restart();
    EXPECT_EQ(folder.read("mail.cube2048"), "cube2048: 1\nmoves: R");

    folder.write("bad.cube2048", "cube2048: 1\nmoves: r");
    EXPECT_FALSE(window->store.open(folder / "bad.cube2048"));
    const store::Notice notice = window->store.take_notices().at(0);
    EXPECT_EQ(notice.detail, "bad.cube2048");
    EXPECT_EQ(notice.error.value().line(), 2U);
}

}  // namespace
}  // namespace cube2048::test

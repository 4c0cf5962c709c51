#include <thread>

#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

using Autosave = StoreTest;

TEST_F(Autosave, AnEmptyFolderHasNothingToResumeAndNothingToSay) {
    EXPECT_FALSE(window->game);
    EXPECT_EQ(window->told(), "");
}

TEST_F(Autosave, EveryRestartResumesExactly) {
    window->start(Game(Rules::standard(8), {.title = "Mine"}));
    Dice dice(8);
    for (int session = 0; session < 10; ++session) {
        for (int i = 0; i < 20; ++i) {
            window->play(dice.token(Shape{}));
        }
        const std::string before = write_record(*window->game);
        restart();
        ASSERT_EQ(write_record(window->game.value()), before);
        ASSERT_EQ(window->told(), "");
    }
}

TEST_F(Autosave, ATokenOnlyAddsItsOwnLine) {
    window->start(long_game(3000));
    window->store.flush();
    const std::string before = folder.read("current.cube2048");
    restart();
    window->play("R' y");
    window->store.flush();
    EXPECT_EQ(folder.read("current.cube2048"), before + " R'\n y\n");
}

TEST_F(Autosave, AReaderAtAnyMomentSeesAPrefixOfThePlay) {
    window->start(Game(Rules{.spawn = Spawn::None}));
    window->store.flush();
    std::jthread player([&] {
        for (int i = 0; i < 2000; ++i) {
            window->play("R'");
        }
    });
    // Nothing flushes here, so this also shows that tokens reach the file unprompted.
    for (std::size_t seen = 0; seen < 2000;) {
        const Game game = store::read_record_file(folder / "current.cube2048");
        ASSERT_GE(game.plies().size(), seen);
        seen = game.plies().size();
        ASSERT_TRUE(seen == 0 || Token(game.plies().back().move) == token_of("R'"));
    }
}

TEST_F(Autosave, TheRecordIsNeverMissingBetweenGames) {
    window->start();
    window->store.flush();
    std::jthread player([&] {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            window->play("R");
            window->start(Game(Rules::standard(seed)));
        }
    });
    for (std::uint64_t seed = 0; seed < 40;) {
        ASSERT_NO_THROW(seed = store::read_record_file(folder / "current.cube2048").rules().seed);
    }
}

TEST_F(Autosave, ASaveCutAtAnyByteResumesAtAPositionThatWasPlayed) {
    Game opened(Rules::standard(123));
    std::vector<Position> played{opened.position()};
    for (const char* word : {"U'", "y'", "M'"}) {
        play_words(opened, word);
        played.push_back(opened.position());
    }
    window->start(opened);
    for (const char* word : {"R'", "x'", "four-chance=100", "left", "undo", "redo", "F'"}) {
        window->play(word);
        played.push_back(window->game->position());
    }
    window.reset();
    const std::string whole = folder.read("current.cube2048");
    std::size_t reached = 0;
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        const std::string cut = whole.substr(0, size);
        SCOPED_TRACE(cut);
        const ScratchFolder other;
        other.write("current.cube2048", cut);
        Window resumed(other.path());
        ASSERT_EQ(resumed.game.has_value(), mentions(cut, "moves:"));
        const bool is_sound = resumed.game && cut.ends_with('\n');
        ASSERT_EQ(resumed.told().empty(), is_sound);
        ASSERT_EQ(other.read("damaged/current.cube2048"), is_sound ? "" : cut);
        if (resumed.game) {
            reached += resumed.game->position() == played[reached] ? 0 : 1;
            ASSERT_EQ(resumed.game->position(), played.at(reached));
            resumed.play("B");
            resumed.store.flush();
            ASSERT_EQ(read_record(other.read("current.cube2048")).position(),
                      resumed.game->position());
        }
    }
    EXPECT_EQ(reached, played.size() - 1);
}

TEST_F(Autosave, DamageIsSetAsideAndNamedAndNeverOverwritten) {
    const std::string damaged = fixture("save-v1.cube2048") + " R\n ???\n U\n";
    restart([&] { folder.write("current.cube2048", damaged); });
    EXPECT_EQ(saved_game().position().moves, 7U);
    EXPECT_EQ(window->store.take_notices().at(0).error.value().text(), "???");

    restart([&] { folder.write("current.cube2048", "cube2048: 9\n"); });
    EXPECT_FALSE(window->game);
    window->start();
    EXPECT_TRUE(mentions(window->told(), "could not be read"));
    EXPECT_EQ(folder.read("damaged/current.cube2048"), damaged);
    EXPECT_EQ(folder.read("damaged/current (2).cube2048"), "cube2048: 9\n");
}

TEST_F(Autosave, AVersionOneSaveResumes) {
    restart([&] { folder.write("current.cube2048", fixture("save-v1.cube2048")); });
    EXPECT_EQ(window->told(), "");
    EXPECT_EQ(window->game->tags().title, "Fixture #1");
    EXPECT_EQ(window->game->position().moves, 6U);
    EXPECT_EQ(window->game->plies().size(), 7U);
}

TEST_F(Autosave, ARecordPutThereByHandIsCarriedOn) {
    for (const char* record :
         {"cube2048: 1\r\nmoves: R U", "cube2048: 1\nid: ../x\nmoves: R U\n"}) {
        restart([&] { folder.write("current.cube2048", record); });
        window->play("F");
        EXPECT_EQ(saved_game().position().moves, 3U);
        EXPECT_EQ(saved_game().tags().id.size(), 16U);
        EXPECT_EQ(window->told(), "");
    }
}

TEST_F(Autosave, ADeletedSaveIsWrittenAgain) {
    window->start();
    window->play("R");
    window->store.flush();
    std::filesystem::remove_all(folder.path());
    window->play("U");
    window->store.flush();
    window->play("F D");
    EXPECT_EQ(saved_game().position(), window->game->position());
}

}  // namespace
}  // namespace cube2048::test

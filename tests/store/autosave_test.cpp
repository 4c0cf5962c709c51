#include <thread>

#include "tests/store/memory_fixture.hpp"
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
    const std::string after = folder.read("current.cube2048");
    ASSERT_TRUE(after.starts_with(before));
    std::string added = after.substr(before.size());
    std::erase_if(added, [](char c) { return c >= '0' && c <= '9'; });
    EXPECT_EQ(added, " R' #b\n y #\n");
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
        const Game game = platform::read_record_file(folder / "current.cube2048");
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
        ASSERT_NO_THROW(seed =
                            platform::read_record_file(folder / "current.cube2048").rules().seed);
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
        Device other({{"current.cube2048", cut}});
        Window& resumed = *other.window;
        ASSERT_EQ(resumed.game.has_value(), mentions(cut, "moves:"));
        const bool is_sound = resumed.game && cut.ends_with('\n');
        ASSERT_EQ(resumed.told().empty(), is_sound);
        ASSERT_EQ(other.storage.entries()["damaged/current.cube2048"], is_sound ? "" : cut);
        if (resumed.game) {
            reached += resumed.game->position() == played[reached] ? 0 : 1;
            ASSERT_EQ(resumed.game->position(), played.at(reached));
            resumed.play("B");
            resumed.store.flush();
            ASSERT_EQ(read_record(other.storage.entries()["current.cube2048"]).position(),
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

TEST_F(Autosave, DamageAfterABlankLineIsNoGreeting) {
    restart([&] { folder.write("current.cube2048", fixture("save-v1.cube2048") + "\n ???\n"); });
    EXPECT_EQ(window->store.take_notices().at(0).error.value().text(), "???");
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
    std::error_code windows_keeps_a_folder_in_use;
    std::filesystem::remove_all(folder.path(), windows_keeps_a_folder_in_use);
    ASSERT_EQ(folder.read("current.cube2048"), "");
    window->play("U");
    EXPECT_EQ(saved_game().position(), window->game->position());
}

TEST_F(Autosave, AGameWhoseSaveWasDeletedStillJoinsThePastGames) {
    for (const char* after : {"U", ""}) {
        window->start();
        window->play("R");
        window->store.flush();
        std::filesystem::remove(folder / "current.cube2048");
        window->play(after);
        const Game old = *window->game;
        window->start();
        restart();
        EXPECT_EQ(window->load(old.tags().id).plies(), old.plies());
    }
}

using LongPlay = MemoryTest;

TEST_F(LongPlay, UndoAndRedoForEverKeepTheSaveSmallAndTheResultTheSame) {
    window->start();
    window->play_until([](const Game& game) { return game.position().score > 50; });
    const progress::Best earned = window->store.bests().record;
    std::size_t largest = 0;
    for (int i = 0; i < 20'000; ++i) {
        window->play(i % 2 == 0 ? Command::Undo : Command::Redo);
        largest = std::max(largest, storage.entries()["current.cube2048"].size());
    }
    EXPECT_LT(largest, 70'000U) << "20,000 lines are 180,000 bytes";
    const progress::GameResult before = window->store.current();
    restart([&] { erase_results(); });
    EXPECT_EQ(window->store.current(), before);
    EXPECT_EQ(before.best_unassisted, earned);
}

TEST_F(LongPlay, NothingButOpeningAndFlushingTouchesTheStorageOnTheCallersTime) {
    window->start(long_game(100));
    const Game old = *window->game;
    window->start();
    tasks.hold(true);
    const std::uint64_t before = storage.operations();
    window->play("R U");
    window->store.set_par({10, 12, 20});
    window->store.set_settings({.muted = true});
    window->store.refresh();
    const std::string left = window->id();
    Task<Game> loaded = window->store.load(old.tags().id);
    window->store.resume(old);
    window->store.remove(left);
    const Task<std::string> backup = window->store.export_all();
    window->store.advance(10);
    EXPECT_EQ(storage.operations(), before);
    tasks.run_waiting();
    EXPECT_EQ(loaded.take().value().plies(), old.plies());
    EXPECT_TRUE(window->store.flush());
    EXPECT_TRUE(window->store.past_games().empty());
}

TEST_F(LongPlay, FramesBringResultsAndSettingsToTheStorageAndThenTheStoreRests) {
    window->start();
    window->play("R");
    window->store.set_settings({.muted = true});
    int frames = 0;
    while (const auto deadline = window->store.next_deadline()) {
        window->store.advance(*deadline);
        ASSERT_LE(++frames, 2);
    }
    EXPECT_TRUE(storage.entries().contains("results/" + window->id() + ".json"));
    EXPECT_TRUE(mentions(storage.entries()["settings.json"], R"("muted": true)"));
}

}  // namespace
}  // namespace cube2048::test

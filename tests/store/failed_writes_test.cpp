#include <sys/resource.h>

#include <atomic>

#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

/// Stands in for a full disk: while it lives, no file of this process may grow past a size.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::size_t bytes) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

private:
    rlimit before_{};
};

using FailedWrites = StoreTest;

TEST_F(FailedWrites, AFullDiskWarnsOnceTearsNothingAndCatchesUp) {
    window->start(long_game(500));
    window->store.flush();
    const std::string before = folder.read("current.cube2048");
    {
        const FileSizeLimit room_for_half_a_token(before.size() + 2);
        window->play("R' U F");
        EXPECT_FALSE(window->wait(window->store.save_now()));
        EXPECT_EQ(window->told(), "The game cannot be saved. You can play on.\n");
        EXPECT_EQ(folder.read("current.cube2048"), before);
    }
    window->play("D");
    EXPECT_EQ(window->told(), "The game is being saved again.\n");
    EXPECT_EQ(saved_game().plies(), window->game->plies());
}

TEST_F(FailedWrites, GamesBegunOnAFullDiskAreAllKeptOnceThereIsRoom) {
    {
        const FileSizeLimit full(0);
        for (const char* words : {"R", "R U", "R U F"}) {
            window->start();
            window->play(words);
        }
        EXPECT_FALSE(window->store.flush());
    }
    restart();
    EXPECT_EQ(window->game->position().moves, 3U);
    EXPECT_EQ(window->store.past_games().size(), 2U);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        EXPECT_NE(entry.path().extension(), ".tmp");
    }
}

TEST_F(FailedWrites, ANewGameThatWasNeverWrittenLeavesTheOldOneCurrent) {
    window->start();
    window->play("R");
    window->store.flush();
    {
        const FileSizeLimit full(0);
        window->start();
        window.reset();
    }
    restart();
    EXPECT_EQ(window->game.value().position().moves, 1U);
    EXPECT_TRUE(window->store.past_games().empty());
}

TEST_F(FailedWrites, ADamagedSaveIsMovedAsideWhenThereIsNoRoomForACopy) {
    const std::string damaged = fixture("save-v1.cube2048") + " R";
    window.reset();
    folder.write("current.cube2048", damaged);
    const FileSizeLimit full(10);
    restart();
    window->play("U");
    window->start();
    window.reset();
    EXPECT_EQ(folder.read("damaged/current.cube2048"), damaged);
}

TEST_F(FailedWrites, SettingsAndExportsLeaveNoHalfFile) {
    window->store.set_settings({.theme = "light"});
    window->store.flush();
    const FileSizeLimit full(10);
    window->store.set_settings({.theme = "contrast"});
    EXPECT_THROW(platform::write_new_file(folder / "out.cube2048", write_record(Game())),
                 std::system_error);
    EXPECT_TRUE(mentions(window->told(), "Settings cannot be saved"));
    EXPECT_TRUE(mentions(folder.read("settings.json"), "light"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.cube2048"));
}

TEST_F(FailedWrites, AFolderThatCannotBeMadeWakesTheWindowAndPlayGoesOn) {
    folder.write("obstacle", "");
    std::atomic<int> wakes = 0;
    FileWindow blocked(folder / "obstacle/data", [&] { ++wakes; });
    blocked.start();
    blocked.play("R U");
    EXPECT_TRUE(mentions(blocked.told(), "The game cannot be saved"));
    EXPECT_GT(wakes, 0);

    std::filesystem::remove(folder / "obstacle");
    EXPECT_TRUE(blocked.store.flush());
    EXPECT_EQ(read_record(folder.read("obstacle/data/current.cube2048")).position().moves, 2U);
}

}  // namespace
}  // namespace cube2048::test

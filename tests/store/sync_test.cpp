#include <gtest/gtest.h>

#include <array>
#include <random>
#include <set>

#include "app/store/windowless.hpp"
#include "cube2048/link.hpp"
#include "tests/store/memory_fixture.hpp"

namespace cube2048::test {

namespace {

int sync_to(Device& from, Device& to) { return import_into(to, backup_of(from)).games; }

/// A phone with a game in progress, and a computer that has played it on.
class Sync : public MemoryTest {
protected:
    Sync() {
        window->start();
        window->play("R U");
        id = window->id();
        computer.now += std::chrono::hours(1);
        computer.window->start();
        EXPECT_EQ(import_into(computer, backup_of(*this)).latest_id, id);
        computer.window->resume(id);
        computer.window->play("F D B");
    }

    std::string id;
    Device computer;
};

TEST_F(Sync, AGameThatComesBackIsOneGameAtItsFurthestMove) {
    // Turns are no other way.
    window->play("y y y y x x x x");
    sync_to(computer, *this);
    for (int sitting = 0; sitting < 2; ++sitting) {
        EXPECT_EQ(window->id(), id);
        EXPECT_EQ(window->game->position().moves, 5U + sitting);
        EXPECT_EQ(window->store.current().moves, 5U + sitting);
        EXPECT_EQ(window->store.results().size(), 1U);
        EXPECT_TRUE(window->store.past_games().empty());
        window->play("L");
        restart();
    }
}

TEST_F(Sync, SoItIsWhenTheCommandLineImportsWithTheWindowClosedOrOpen) {
    const auto import_beside = [&] {
        store::merge_backup(storage, backup_of(computer), now, [](const store::Notice&) {});
    };
    restart(import_beside);
    EXPECT_EQ(window->game->position().moves, 5U);
    computer.window->play("L");
    import_beside();
    EXPECT_EQ(store::read_survey(storage, now).results.at(id).moves, 6U);
    window->start();
    window->refresh();
    ASSERT_EQ(window->store.past_games().size(), 1U);
    EXPECT_EQ(window->load(id).position().moves, 6U);
}

TEST_F(Sync, AMoveMadeAsTheImportEndsKeepsBothWays) {
    store::Imported imported = window->wait(window->store.import_all(backup_of(computer)));
    window->play("L");
    EXPECT_FALSE(window->store.catch_up(imported.further_current.value(), *window->game));
    restart();
    EXPECT_EQ(window->game->position().moves, 3U);
    EXPECT_EQ(window->store.past_games().at(0).moves, 5U);
}

TEST_F(Sync, ADeletedGameThatAnOlderBackupRestoresIsListedAsItOpens) {
    computer.window->start();
    computer.window->store.remove(id);
    EXPECT_EQ(sync_to(*this, computer), 1);
    for (int sitting = 0; sitting < 2; ++sitting) {
        EXPECT_EQ(computer.window->store.past_games().at(0).moves, 2U);
        EXPECT_EQ(computer.window->load(id).position().moves, 2U);
        EXPECT_EQ(computer.window->made().games, 1);
        computer.restart();
    }
}

TEST_F(Sync, DeletingOneOfTwoWaysNeverAddsAGame) {
    window->play("L");
    for (int round = 0; round < 4; ++round) {
        sync_to(computer, *this);
        window->store.remove(window->store.past_games().at(0).tags.id);
        sync_to(*this, computer);
        EXPECT_EQ(window->made().games, 2);
        EXPECT_EQ(computer.window->made().games, 2);
    }
}

TEST(Syncs, InAnyOrderBetweenThreeDevicesSettleAndCountNoGameTwice) {
    for (unsigned seed = 1; seed <= 16; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 dice(seed);
        std::array<Device, 3> devices;
        // A game is made by a start, or by playing on from where another device plays on too.
        int most_games = 0;
        std::set<std::string> lines;
        for (std::size_t i = 0; i < devices.size(); ++i) {
            devices[i].now += std::chrono::hours(i);
            devices[i].window->start();
        }
        for (int step = 0; step < 30; ++step) {
            Device& device = devices[dice() % 3];
            Window& window = *device.window;
            const std::vector<progress::GameResult> past = window.store.past_games();
            const std::string any = past.empty() ? "" : past[dice() % past.size()].tags.id;
            const auto choice = dice() % 10;
            if (choice < 3) {
                const std::string before =
                    std::to_string(window.store.current().started.time_since_epoch().count()) +
                    write_link(*window.game);
                most_games += window.game->plies().empty() || !lines.insert(before).second ? 1 : 0;
                window.play(std::array{"R", "U", "F", "L", "D", "B"}[dice() % 6]);
            } else if (choice < 5 && !any.empty()) {
                window.resume(any);
            } else if (choice < 6 && !any.empty()) {
                window.store.remove(any);
            } else if (choice < 7) {
                dice() % 2 == 0 ? window.start() : device.restart();
            } else {
                sync_to(devices[dice() % 3], device);
            }
        }
        for (int round = 0; round < 4; ++round) {
            for (std::size_t from = 0; from < 3; ++from) {
                for (Device& to : devices) {
                    const int added = sync_to(devices[from], to);
                    ASSERT_TRUE(round < 3 || added == 0);
                }
            }
        }
        for (Device& device : devices) {
            EXPECT_EQ(device.window->made().games, devices[0].window->made().games);
            EXPECT_LE(device.window->made().games, most_games);
            for (const progress::GameResult& listed : device.window->store.past_games()) {
                EXPECT_EQ(device.window->load(listed.tags.id).position().moves, listed.moves);
            }
        }
    }
}

TEST_F(Sync, AMoveIsSavedAtOnceWhileALongImportShowsItsProgress) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        computer.window->start(Game(Rules::standard(seed)));
        computer.window->play("R");
    }
    window->start();
    const Task<store::Imported> task = window->store.import_all(backup_of(computer));
    window->store.advance(0);
    ASSERT_LT(window->store.import_percent().value(), 100);
    window->play("R U F");
    EXPECT_EQ(read_record(storage.entries().at("current.cube2048")).position().moves, 3U);
    while (!task.is_ready()) {
        window->store.advance(0);
    }
    EXPECT_EQ(window->store.past_games().size(), 401U);
    EXPECT_FALSE(window->store.import_percent());
}

}  // namespace

}  // namespace cube2048::test

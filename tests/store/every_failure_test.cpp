// One script of play, new game, resume and quit, run with each storage operation failing in turn.

#include <algorithm>

#include "app/store/result_json.hpp"
#include "app/store/windowless.hpp"
#include "tests/store/memory_fixture.hpp"

namespace cube2048::test {
namespace {

using Entries = store::MemoryStorage::Entries;

std::string record_without_id(Game game) {
    game.set_tags({});
    return write_record(game);
}

/// A past game, one in progress, and one that a second window left behind.
Entries used_storage() {
    Device device;
    device.window->start(Game(Rules::standard(1)));
    device.window->play("R U");
    device.window->start(Game(Rules::standard(2)));
    device.window->play("F");
    device.window->store.set_settings({.theme = "light"});
    {
        Window second(device.storage, device.tasks, [&] { return device.now; });
        second.start(Game(Rules::standard(3)));
        second.play("L D");
    }
    device.window.reset();
    return device.storage.entries();
}

/// Runs the script, and notes every state that each game passes through.
class Script {
public:
    Script(const Entries& entries, const std::function<void(store::MemoryStorage&)>& sabotage)
        : storage(entries) {
        Device untouched(entries);
        note(*untouched.window->game);
        for (const progress::GameResult& past : untouched.window->store.past_games()) {
            note(untouched.window->load(past.tags.id));
            ids_[untouched.window->load(past.tags.id).rules().seed] = past.tags.id;
        }
        sabotage(storage);
        window_.emplace(storage, tasks_, [this] { return now_ += std::chrono::seconds(1); });
        if (window_->game) {
            play("B undo L");
        }
        start(4);
        play("R y U");
        resume(1);
        play("undo D hint F");
        window_->store.set_settings({.theme = window_->store.settings().theme, .muted = true});
        start(5);
        play("M");
        resume(4);
        play("E");
        is_saved = window_->store.flush();
        told = window_->told();
        last_seed = window_->game->rules().seed;
        window_.reset();
    }

    store::MemoryStorage storage;
    /// By seed, the earliest first.
    std::map<std::uint64_t, std::vector<std::string>> states;
    /// For each, how many operations had been made once the script had passed it.
    std::map<std::uint64_t, std::vector<std::uint64_t>> passed_at;
    std::uint64_t last_seed = 0;
    bool is_saved = false;
    std::string told;

private:
    void note(const Game& game) {
        states[game.rules().seed].push_back(record_without_id(game));
        passed_at[game.rules().seed].push_back(storage.operations());
    }

    void start(std::uint64_t seed) {
        window_->start(Game(Rules::standard(seed)));
        ids_[seed] = window_->id();
    }

    void play(std::string_view words) {
        for (const std::string& word : split_words(words)) {
            window_->play(token_of(word));
            note(*window_->game);
            window_->store.advance(seconds_ += 0.7);
        }
    }

    void resume(std::uint64_t seed) {
        try {
            window_->resume(ids_.at(seed));
        } catch (const store::StorageError&) {
            return;  // The player is told, and plays on in the game that they have.
        }
    }

    InlineTasks tasks_;
    progress::Time now_ = progress::Date(std::chrono::year(2027) / 3 / 2);
    double seconds_ = 0;
    std::map<std::uint64_t, std::string> ids_;
    std::optional<Window> window_;
};

/// Opens what a script left, checks that it is sound, and returns each game by its seed.
std::map<std::uint64_t, std::string> games_left(const Entries& entries) {
    store::MemoryStorage unopened(entries);
    const progress::Results shown = store::read_survey(unopened, {}).results;
    EXPECT_EQ(unopened.entries(), entries);

    Device device(entries);
    Window& window = *device.window;
    EXPECT_EQ(window.told(), "");
    const progress::Results results = window.store.results();
    std::vector<Game> games;
    if (window.game && !window.game->plies().empty()) {
        games.push_back(*window.game);
    }
    for (const progress::GameResult& past : window.store.past_games()) {
        games.push_back(window.load(past.tags.id));
    }
    EXPECT_EQ(window.made().games, std::ssize(games));

    std::map<std::uint64_t, std::string> found;
    for (const Game& game : games) {
        EXPECT_TRUE(found.emplace(game.rules().seed, record_without_id(game)).second)
            << "game " << game.rules().seed << " is there twice";
        const progress::GameResult& result = results.at(game.tags().id);
        EXPECT_EQ(result.moves, game.position().moves);
        EXPECT_EQ(result.assisted, game.is_assisted());
        EXPECT_EQ(store::to_json(shown.at(game.tags().id)), store::to_json(result));
    }
    device.restart([&] { device.erase_results(); });
    for (const Game& game : games) {
        EXPECT_EQ(device.window->store.results().at(game.tags().id), results.at(game.tags().id));
    }
    return found;
}

class EveryFailure : public testing::Test {
protected:
    const Entries entries = used_storage();
    const Script unharmed{entries, [](store::MemoryStorage&) {}};
    const std::uint64_t operations = unharmed.storage.operations();

    static void expect_nothing_lost(Script& script) {
        EXPECT_TRUE(script.is_saved);
        const auto games = games_left(script.storage.entries());
        for (const auto& [seed, states] : script.states) {
            ASSERT_TRUE(games.contains(seed)) << "game " << seed << " is lost";
            EXPECT_EQ(games.at(seed), states.back());
        }
        Device device(script.storage.entries());
        EXPECT_EQ(device.window->game.value().rules().seed, script.last_seed);
        EXPECT_TRUE(device.window->store.settings().muted);
        EXPECT_EQ(device.window->store.settings().theme, "light");
        EXPECT_EQ(mentions(script.told, "game cannot be saved"),
                  mentions(script.told, "being saved again"));
    }
};

TEST_F(EveryFailure, OfOneOperationLosesNothing) {
    ASSERT_GT(operations, 100U);
    EXPECT_EQ(unharmed.told, "");
    for (std::uint64_t failing = 0; failing < operations && !HasFailure(); ++failing) {
        SCOPED_TRACE(failing);
        Script script(entries, [&](store::MemoryStorage& storage) { storage.fail_at(failing); });
        expect_nothing_lost(script);
    }
}

TEST_F(EveryFailure, OfSeveralOperationsInARowLosesNothing) {
    constexpr std::uint64_t outage = 9;
    for (std::uint64_t first = 0; first < operations / 2 && !HasFailure(); ++first) {
        SCOPED_TRACE(first);
        Script script(entries, [&](store::MemoryStorage& storage) {
            storage.fail_between(first, first + outage);
        });
        expect_nothing_lost(script);
    }
}

TEST_F(EveryFailure, ThatIsAKillLosesNoTokenThatHadBeenHandled) {
    for (std::uint64_t last = 0; last < operations && !HasFailure(); ++last) {
        SCOPED_TRACE(last);
        Script script(entries, [&](store::MemoryStorage& storage) { storage.stop_at(last); });
        const auto games = games_left(script.storage.entries());
        for (const auto& [seed, states] : unharmed.states) {
            const auto& passed_at = unharmed.passed_at.at(seed);
            const auto handled = std::ranges::upper_bound(passed_at, last) - passed_at.begin();
            if (handled > 0) {
                ASSERT_TRUE(games.contains(seed)) << "game " << seed << " is lost";
                EXPECT_NE(std::find(states.begin() + handled - 1, states.end(), games.at(seed)),
                          states.end());
            }
        }
        EXPECT_TRUE(script.is_saved || mentions(script.told, "cannot be saved"));
    }
}

using FullStorage = MemoryTest;

TEST_F(FullStorage, WarnsKeepsGamesInMemoryAndCatchesUpOnceAGameIsDeleted) {
    window->start(long_game(3000));
    const std::string large = window->id();
    window->start();
    window->play("R");
    const std::string small = window->id();
    window->store.flush();
    storage.limit_bytes(storage.entries()["games/" + large + ".cube2048"].size());
    window->play("U");
    window->start();
    window->play("F");
    EXPECT_FALSE(window->store.flush());
    EXPECT_TRUE(mentions(window->told(), "The game cannot be saved"));
    EXPECT_EQ(window->load(small).position().moves, 2U);

    window->store.remove(large);
    EXPECT_EQ(window->told(), "The game is being saved again.\n");
    restart();
    EXPECT_EQ(window->load(small).position().moves, 2U);
    EXPECT_EQ(window->game.value().position().moves, 1U);
}

TEST_F(FullStorage, OrBlockedStorageGivesOneWarningAndCanStillBeExported) {
    restart([&] { storage.stop_at(0); });
    window->start();
    window->play("R U");
    window->start();
    window->play("F");
    window->refresh();
    EXPECT_EQ(window->told(), "The game cannot be saved. You can play on.\n");
    EXPECT_EQ(window->store.past_games().size(), 1U);

    Device elsewhere;
    const std::string backup = window->wait(window->store.export_all());
    EXPECT_EQ(elsewhere.window->wait(elsewhere.window->store.import_all(backup)).games, 2);
}

}  // namespace
}  // namespace cube2048::test

#include "tests/store/memory_fixture.hpp"
#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

std::string backup_of(Device& device) {
    return device.window->wait(device.window->store.export_all());
}

store::Imported import_into(Device& device, const std::string& backup) {
    return device.window->wait(device.window->store.import_all(backup));
}

/// The fixture's device has a past game, a deleted one and one in progress. `other` is new.
class Backup : public MemoryTest {
protected:
    Backup() {
        window->start(Game(Rules::classic(1)));
        window->play_until(&Game::is_over);
        const std::string deleted = window->id();
        window->start(Game(Rules::hard(2), {.title = "=== end"}));
        window->play("R U F undo");
        past = window->id();
        window->start(progress::level_game(1));
        window->play("L");
        window->store.remove(deleted);
        window->store.set_settings({.theme = "light", .muted = true});
        other.now += std::chrono::hours(1);
    }

    std::string past;
    Device other;
};

TEST_F(Backup, CarriesEverythingAndKeepsWhatWasThere) {
    other.window->start();
    other.window->play("D");
    other.window->store.set_settings({.theme = "contrast"});
    progress::Results expected = window->store.results();
    expected.insert(*other.window->store.results().begin());

    const store::Imported imported = import_into(other, backup_of(*this));
    EXPECT_EQ(imported.games, 3);
    EXPECT_EQ(imported.settings, 1);
    for (int sitting = 0; sitting < 2; ++sitting) {
        EXPECT_EQ(other.window->store.results(), expected);
        EXPECT_EQ(other.window->store.past_games().size(), 2U);
        EXPECT_EQ(write_record(other.window->load(past)), write_record(window->load(past)));
        EXPECT_EQ(other.window->game->position().moves, 1U);
        EXPECT_EQ(other.window->store.settings(),
                  (store::Settings{.theme = "contrast", .muted = true}));
        other.restart();
    }
}

TEST_F(Backup, ImportedAgainOrAtHomeChangesNothing) {
    const std::string backup = backup_of(*this);
    import_into(other, backup);
    for (Device* device : {&other, static_cast<Device*>(this)}) {
        device->window->store.flush();
        const auto before = device->storage.entries();
        EXPECT_EQ(import_into(*device, backup).known_games, 3);
        EXPECT_EQ(device->storage.entries(), before);
    }
}

TEST_F(Backup, AGameThatWentFurtherReplacesItselfAndAnOlderCopyDoesNot) {
    const std::string older = backup_of(*this);
    import_into(other, older);
    other.window->resume(past);
    other.window->play("redo D");
    EXPECT_EQ(import_into(*this, backup_of(other)).games, 1);
    EXPECT_EQ(import_into(*this, older).games, 0);
    EXPECT_EQ(window->load(past).position().moves, 4U);
    EXPECT_EQ(window->made().games, 3);
}

TEST_F(Backup, AGameThatWentTwoWaysIsKeptBothWaysOnceEach) {
    import_into(other, backup_of(*this));
    other.window->resume(past);
    other.window->play("D");
    window->resume(past);
    window->play("B");
    for (int round = 0; round < 3; ++round) {
        import_into(*this, backup_of(other));
        import_into(other, backup_of(*this));
    }
    EXPECT_EQ(window->made().games, 4);
    EXPECT_EQ(other.window->made().games, 4);
}

TEST_F(Backup, TheGameInProgressIsNeverReplaced) {
    const std::string id = window->id();
    import_into(other, backup_of(*this));
    other.window->resume(id);
    other.window->play("D B");
    import_into(*this, backup_of(other));
    EXPECT_EQ(window->store.current().moves, 1U);
    EXPECT_EQ(window->store.past_games().at(0).moves, 3U);
}

TEST_F(Backup, ThatIsCutOrDamagedIsRefusedWholeWithItsCause) {
    const std::string whole = backup_of(*this);
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string(whole).replace(whole.rfind(from), from.size(), to);
    };
    std::vector<std::pair<std::string, std::string>> cases{
        {write_record(Game()), "not a Cube 2048 backup"},
        {changed("backup: 1", "backup: 2"), "newer version"},
        {changed("=== result", "=== script"), "no part of a backup"},
        {changed("R U F", "R ? F"), "a game in this backup is damaged"},
        {changed("id: " + past, "id: ../../outside"), "a game in this backup is damaged"},
        {changed(R"("id":")", R"("id":"../)"), "a score in this backup is damaged"},
        {changed(R"("score":)", R"("score":-)"), "a score in this backup is damaged"},
        {changed(R"("muted")", "muted"), "the settings in this backup are damaged"}};
    for (std::size_t size = whole.find('\n'); size + 1 < whole.size(); size += 37) {
        cases.emplace_back(whole.substr(0, size), "");
    }
    std::string endless = "cube2048-backup: 1\n";
    for (int i = 0; i < 100'002; ++i) {
        endless += "=== game\n";
    }
    cases.emplace_back(endless, "no more than");
    for (const auto& [text, cause] : cases) {
        try {
            import_into(other, text);
            ADD_FAILURE() << "imported: " << text;
        } catch (const store::BackupError& error) {
            EXPECT_TRUE(mentions(error.what(), cause)) << error.what();
        }
        ASSERT_TRUE(other.storage.entries().empty());
    }
}

TEST_F(Backup, ThatFailsAtAnyOperationCanBeImportedAgain) {
    const std::string backup = backup_of(*this);
    for (std::uint64_t operation = 0;; ++operation) {
        Device device;
        device.storage.stop_at(device.storage.operations() + operation);
        try {
            import_into(device, backup);
            EXPECT_GT(operation, 10U);
            return;
        } catch (const store::StorageError&) {
            device.restart([&] { device.storage.mend(); });
        }
        import_into(device, backup);
        ASSERT_EQ(device.window->store.results(), window->store.results()) << operation;
    }
}

TEST_F(Backup, OfVersionOneIsReadEvenAsAMailerLeftIt) {
    std::string mailed = "\xef\xbb\xbf";
    for (const char c : fixture("backup-v1.cube2048-backup")) {
        mailed += c == '\n' ? std::string("\r\n") : std::string(1, c);
    }
    EXPECT_EQ(import_into(other, mailed).games, 9);
    const progress::Progress made = other.window->made();
    EXPECT_EQ(made.solved_puzzles, (std::set<std::string>{"01", "02"}));
    EXPECT_EQ(made.streaks.longest(), 2);
    EXPECT_EQ(other.window->store.past_games().size(), 8U);
    EXPECT_EQ(other.window->store.settings().theme, "light");
}

}  // namespace
}  // namespace cube2048::test

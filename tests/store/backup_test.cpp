#include "tests/store/memory_fixture.hpp"
#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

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

TEST_F(Backup, ThatFailsAtAnyOperationSaysHowFarItGotAndCanBeImportedAgain) {
    const std::string backup = backup_of(*this);
    for (std::uint64_t operation = 0;; ++operation) {
        Device device;
        device.storage.stop_at(device.storage.operations() + operation);
        const store::Imported imported = import_into(device, backup);
        if (!imported.stopped_by) {
            EXPECT_GT(operation, 10U);
            return;
        }
        device.restart([&] { device.storage.mend(); });
        // The deleted game comes last, and has no record.
        EXPECT_EQ(std::ssize(device.window->store.past_games()), std::min(imported.games, 2))
            << operation;
        import_into(device, backup);
        ASSERT_EQ(device.window->store.results(), window->store.results()) << operation;
    }
}

TEST_F(Backup, ReadsTheSameHoweverItWasSavedOrMailed) {
    const std::string clean = backup_of(*this);
    std::string spaced;
    std::string wide = "\xff\xfe";
    std::string quoted = "Here it is:\n\n> ";
    for (const char c : clean) {
        spaced += c == '\n' ? " \t\n" : std::string(1, c);
        wide += {c, '\0'};
        quoted += c == '\n' ? "\r> " : std::string(1, c);
    }
    for (const std::string& text : {spaced, wide, quoted + "\nLove, Mum"}) {
        ASSERT_TRUE(store::is_backup(text));
        Device device;
        EXPECT_EQ(import_into(device, text).games, 3);
        EXPECT_EQ(device.window->store.results(), window->store.results());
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

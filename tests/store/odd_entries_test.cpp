#include <sys/stat.h>
#include <unistd.h>

#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

namespace fs = std::filesystem;

class OddEntries : public StoreTest {
protected:
    /// Plays two games and changes a setting, all of which must be there after a restart.
    /// Returns the notices.
    std::vector<store::Notice> expect_saving_to_work() {
        window->start();
        window->play("R U");
        const std::string past = window->id();
        window->start();
        window->play("F");
        const bool muted = !window->store.settings().muted;
        window->store.set_settings({.muted = muted});
        EXPECT_TRUE(window->store.flush());
        std::vector<store::Notice> notices = window->store.take_notices();
        restart();
        EXPECT_EQ(window->told(), "");
        EXPECT_EQ(window->game.value().position().moves, 1U);
        EXPECT_EQ(window->load(past).position().moves, 2U);
        EXPECT_EQ(window->store.settings().muted, muted);
        return notices;
    }

    void put(const std::string& name, fs::file_type type) {
        fs::remove_all(folder / name);
        fs::create_directories((folder / name).parent_path());
        switch (type) {
            case fs::file_type::regular: return folder.write(name, "mine");
            case fs::file_type::directory: return folder.write(name + "/inside", "mine");
            case fs::file_type::symlink: return fs::create_symlink(folder / name, folder / name);
            default: mkfifo((folder / name).c_str(), 0600);
        }
    }

    /// The odd entry must be whole in the folder that a notice names.
    void expect_set_aside(const std::string& name, fs::file_type type) {
        const std::vector<store::Notice> notices = expect_saving_to_work();
        ASSERT_EQ(notices.size(), 1U);
        EXPECT_EQ(fs::symlink_status(notices[0].detail / fs::path(name).filename()).type(), type);
        fs::remove_all(folder / "damaged");
    }
};

TEST_F(OddEntries, AtTheStartAreSetAsideAndSavingGoesOn) {
    using enum fs::file_type;
    for (const std::string name : {"current.cube2048", "current.lock", "settings.json", "games",
                                   "results", "results/0123456789abcdef.json"}) {
        const bool is_folder = !mentions(name, ".");
        for (const auto type : {is_folder ? regular : directory, fifo, symlink}) {
            SCOPED_TRACE(name + " as type " + std::to_string(static_cast<int>(type)));
            restart([&] { put(name, type); });
            expect_set_aside(name, type);
        }
    }
}

TEST_F(OddEntries, ThatAppearDuringPlayAreSetAsideToo) {
    using enum fs::file_type;
    for (const auto& [name, type] : {std::pair("current.cube2048", fifo),
                                     {"current.cube2048", directory},
                                     {"settings.json", fifo},
                                     {"games", regular},
                                     {"results", regular}}) {
        SCOPED_TRACE(name);
        window->start();
        window->store.flush();
        put(name, type);
        window->play("R");
        expect_set_aside(name, type);
    }
}

TEST_F(OddEntries, ANoticeNamesTheRealPlaceWhenDamagedIsAFile) {
    restart([&] {
        folder.write("damaged", "mine");
        folder.write("current.cube2048", "nonsense");
    });
    EXPECT_EQ(expect_saving_to_work().at(0).detail, folder.path());
    EXPECT_EQ(folder.read("damaged-current.cube2048"), "nonsense");
    EXPECT_EQ(folder.read("damaged"), "mine");
}

TEST_F(OddEntries, LinksAreFollowedAndStay) {
    const ScratchFolder elsewhere;
    restart([&] {
        for (const char* name : {"current.cube2048", "settings.json", "games"}) {
            fs::create_symlink(fs::relative(elsewhere / name, folder.path()), folder / name);
        }
        fs::create_directory(elsewhere / "games");
    });
    EXPECT_TRUE(expect_saving_to_work().empty());
    window->resume(window->store.past_games().at(0).tags.id);
    restart([&] { elsewhere.write("settings.json", "{damaged"); });
    for (const char* name : {"current.cube2048", "settings.json", "games"}) {
        EXPECT_TRUE(fs::is_symlink(folder / name)) << name;
    }
    EXPECT_EQ(read_record(elsewhere.read("current.cube2048")).position().moves, 2U);
    EXPECT_EQ(folder.read("damaged/settings.json"), "{damaged");
    EXPECT_TRUE(mentions(elsewhere.read("settings.json"), "version"));
}

TEST_F(OddEntries, DraftsThatAKillLeftLongAgoAreSweptUpAndNothingElse) {
    restart([&] {
        for (const char* name : {"games/0123456789abcdef.tmp", "mine.tmp"}) {
            folder.write(name, "half");
            fs::last_write_time(folder / name,
                                fs::file_time_type::clock::now() - std::chrono::hours(2));
        }
        folder.write("0123456789abcdef.tmp", "being written");
    });
    EXPECT_FALSE(fs::exists(folder / "games/0123456789abcdef.tmp"));
    EXPECT_TRUE(fs::exists(folder / "mine.tmp"));
    EXPECT_TRUE(fs::exists(folder / "0123456789abcdef.tmp"));
}

/// Permissions mean nothing to root, so root gives up its rights for as long as this lives.
class OrdinaryUser {
public:
    OrdinaryUser() { EXPECT_TRUE(!is_root_ || seteuid(65534) == 0); }
    ~OrdinaryUser() { EXPECT_TRUE(!is_root_ || seteuid(0) == 0); }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;

private:
    bool is_root_ = geteuid() == 0;
};

class Permissions : private OrdinaryUser, public OddEntries {};

TEST_F(Permissions, WhatIsReadOnlyIsWorkedAround) {
    expect_saving_to_work();
    for (const char* name : {"current.cube2048", "current.lock", "settings.json", "games"}) {
        SCOPED_TRACE(name);
        restart([&] { fs::permissions(folder / name, fs::perms(0555)); });
        window->play("D");
        const Game played = *window->game;
        EXPECT_TRUE(expect_saving_to_work().empty());
        EXPECT_EQ(window->load(played.tags().id).plies(), played.plies());
    }
    fs::permissions(folder / "games", fs::perms::owner_all);
}

TEST_F(Permissions, WhatCannotBeReadIsKeptAndSavingGoesOn) {
    expect_saving_to_work();
    for (const std::string name : {"current.cube2048", "settings.json"}) {
        window.reset();
        const std::string bytes = folder.read(name);
        restart([&] { fs::permissions(folder / name, fs::perms::none); });
        EXPECT_FALSE(expect_saving_to_work().empty());
        fs::permissions(folder / "damaged" / name, fs::perms::owner_all);
        EXPECT_EQ(folder.read("damaged/" + name), bytes);
    }
}

}  // namespace
}  // namespace cube2048::test

// Saving and opening on a desktop that has a file chooser, or seems to.

#include <gtest/gtest.h>

#include "app/session/commands.hpp"
#include "app/session/headless_host.hpp"
#include "app/store/backup.hpp"
#include "app/store/memory_storage.hpp"
#include "app/tasks/inline_tasks.hpp"

namespace cube2048::test {
namespace {

class ChoosingHost : public HeadlessHost {
public:
    bool has_chooser() const override { return true; }
    Task<FileAnswer> ask_for_file(const FileQuestion& question) override {
        asked = question;
        chooser = std::make_shared<Promise<FileAnswer>>([] {});
        return Task<FileAnswer>(chooser);
    }

    FileQuestion asked;
    std::shared_ptr<Promise<FileAnswer>> chooser;
};

class Chooser : public testing::Test {
protected:
    void frames() {
        for (int frame = 0; frame < 3; ++frame) {
            session.advance(now += 0.1);
        }
    }
    void answer(FileAnswer::Outcome outcome, const std::string& path = "") {
        frames();
        host.chooser->settle([&] { return FileAnswer{outcome, path}; });
        frames();
    }
    void twist() { session.activity().take(Move::twist(Axis::Y, 0, Spin::Clockwise)); }

    ChoosingHost host;
    store::MemoryStorage storage;
    InlineTasks tasks;
    LocalCoach coach{tasks};
    Stage stage;
    Session session{{host, storage, tasks, coach}, stage, {.first = Game(Rules::standard(1))}};
    double now = 0;
};

TEST_F(Chooser, PlayGoesOnWhileItIsOpenAndTheGameIsSavedAsItWasAskedFor) {
    twist();
    run_action(session, Action::Export);
    EXPECT_TRUE(host.asked.name->ends_with(".cube2048"));
    EXPECT_FALSE(session.holds_input());
    twist();
    answer(FileAnswer::Outcome::Chosen, "mine");
    EXPECT_EQ(session.game().position().moves, 2U);
    EXPECT_EQ(read_record(host.files.at("mine")).position().moves, 1U);

    session.choose_file();
    EXPECT_EQ(host.asked.name, std::nullopt);
    answer(FileAnswer::Outcome::Chosen, "mine");
    EXPECT_EQ(session.game().position().moves, 1U);
}

TEST_F(Chooser, CancellingDoesAndSaysNothing) {
    run_action(session, Action::Export);
    answer(FileAnswer::Outcome::Cancelled);
    EXPECT_TRUE(host.files.empty());
    EXPECT_EQ(session.screens().top(), std::nullopt);
    EXPECT_EQ(session.messages().current_notice(), nullptr);
}

TEST_F(Chooser, IfItFailsToOpenThePathIsTyped) {
    save_backup(session, "");
    answer(FileAnswer::Outcome::NoChooser);
    EXPECT_EQ(session.screens().top(), Screen::Export);
    EXPECT_TRUE(store::is_backup(session.outbox().waiting_file()->make()));

    session.choose_file();
    answer(FileAnswer::Outcome::NoChooser);
    EXPECT_EQ(session.screens().top(), Screen::Open);
}

TEST_F(Chooser, AGamepadGetsThePanelThatItCanWork) {
    session.preferences().set_device(Device::Gamepad);
    run_action(session, Action::Export);
    EXPECT_EQ(host.chooser, nullptr);
    EXPECT_EQ(session.screens().top(), Screen::Export);
}

}  // namespace
}  // namespace cube2048::test

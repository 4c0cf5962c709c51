// The session against services that are slow, or that fail.

#include <gtest/gtest.h>

#include "app/session/commands.hpp"
#include "app/session/headless_host.hpp"
#include "app/store/memory_storage.hpp"
#include "app/tasks/inline_tasks.hpp"

namespace cube2048::test {
namespace {

constexpr Move top_row = Move::twist(Axis::Y, 0, Spin::Clockwise);

class FailingCoach : public LocalCoach {
public:
    using LocalCoach::LocalCoach;

    Task<std::vector<Advice>> advise(const Rules& /*rules*/, const Position& /*position*/,
                                     int /*moves*/) override {
        return failure<std::vector<Advice>>();
    }
    Task<std::vector<RankedMove>> best_moves(const Rules& /*rules*/, const Position& /*position*/,
                                             int /*count*/) override {
        return failure<std::vector<RankedMove>>();
    }
    Task<Debrief> review(const Game& /*game*/, const CoachRuns& /*left_out*/) override {
        return failure<Debrief>();
    }
    Task<Par> par(const Rules& /*rules*/) override { return failure<Par>(); }

private:
    template <typename Result>
    static Task<Result> failure() {
        return Task<Result>::now([]() -> Result { throw std::bad_alloc(); });
    }
};

class FullClipboardHost : public HeadlessHost {
public:
    Task<bool> write_clipboard(std::string /*text*/) override {
        return Task<bool>::now([] { return false; });
    }
};

class Seams : public testing::Test {
protected:
    void frame() { session.advance(now += 0.1); }
    std::string take_notice() {
        frame();
        const Message* notice = session.messages().current_notice();
        std::string text = notice == nullptr ? "" : notice->text;
        session.messages().dismiss_notice();
        return text;
    }

    FullClipboardHost host;
    store::MemoryStorage storage;
    InlineTasks tasks;
    FailingCoach coach{tasks};
    Stage stage;
    Session session{{host, storage, tasks, coach}, stage, {.first = Game()}};
    double now = 0;
};

TEST_F(Seams, NoCommandOrFrameTouchesTheStorage) {
    session.activity().take(top_row);
    const std::string first = session.game().tags().id;
    tasks.hold(true);
    const std::uint64_t operations = storage.operations();
    for (const Action action : {Action::Undo, Action::Redo, Action::Restart, Action::PastGames,
                                Action::Home, Action::Copy, Action::Mute}) {
        run_action(session, action);
        frame();
    }
    save_backup(session, "all");
    session.games().resume(first);
    session.quit();
    now += 10;
    frame();
    EXPECT_EQ(storage.operations(), operations);
    EXPECT_NE(session.game().tags().id, first);

    tasks.run_waiting();
    frame();
    EXPECT_EQ(session.game().tags().id, first);
    EXPECT_TRUE(host.has_quit);
}

TEST_F(Seams, PlayGoesOnWhileAGameIsSlowToOpen) {
    tasks.hold(true);
    session.games().open_text("cube2048: 1\nseed: 5\nmoves: U R");
    EXPECT_TRUE(session.holds_input());
    now += 1;
    frame();
    EXPECT_FALSE(session.holds_input());
    session.activity().take(top_row);
    tasks.run_waiting();
    frame();
    EXPECT_EQ(session.game().rules().seed, 5U);
    EXPECT_EQ(session.store().past_games().at(0).moves, 1U);
}

TEST_F(Seams, ANewGameOvertakesOneThatIsStillOpening) {
    tasks.hold(true);
    session.games().open_text("cube2048: 1\nseed: 5\nmoves: U R");
    session.games().start(Game(Rules::hard(9)));
    tasks.run_waiting();
    frame();
    EXPECT_EQ(session.game().rules(), Rules::hard(9));
}

TEST(SlowCoach, AHintThatWaitsHoldsInputOnlyBrieflyAndEscCallsItOff) {
    HeadlessHost host;
    store::MemoryStorage storage;
    InlineTasks tasks;
    LocalCoach coach(tasks);
    Stage stage;
    Session session({host, storage, tasks, coach}, stage, {.first = Game()});
    tasks.hold(true);
    run_action(session, Action::Hint);
    run_action(session, Action::Hint);
    EXPECT_TRUE(session.holds_input());
    EXPECT_TRUE(session.advance(session.next_deadline().value() + 0.1));
    EXPECT_FALSE(session.holds_input());
    EXPECT_EQ(session.status().value().text, "The coach is thinking…");

    run_action(session, Action::Menu);
    tasks.run_waiting();
    session.advance(2);
    EXPECT_EQ(session.screens().top(), std::nullopt);
    EXPECT_FALSE(session.playing().coaching().hint() || session.game().assists().hint);
}

TEST(Screens, ThoseSetAsideComeBackAsTheyWere) {
    Screens screens;
    screens.open(Screen::Won);
    screens.open(Screen::Review);
    const std::vector<Screens::Entry> before = screens.all();
    screens.set_aside();
    EXPECT_EQ(screens.top(), std::nullopt);
    screens.close();
    screens.open(Screen::Settings);
    screens.close_all();
    screens.open(Screen::Menu);
    screens.restore();
    EXPECT_EQ(screens.all(), before);
    EXPECT_EQ(screens.top(), Screen::Review);
}

TEST_F(Seams, AThrowInTheCoachIsAMessage) {
    for (const Action action : {Action::Hint, Action::Autoplay, Action::Review}) {
        run_action(session, action);
        frame();
        EXPECT_EQ(take_notice(), "The coach had to stop.\nThere is not enough memory.");
        EXPECT_FALSE(session.is_waiting() || session.playing().coaching().is_autoplaying());
        EXPECT_EQ(session.screens().top(), std::nullopt);
    }
    session.games().start(Game(Rules::scrambled(4, 4, 1)));
    EXPECT_EQ(take_notice(), "Par could not be worked out.\nThere is not enough memory.");
}

TEST_F(Seams, AGameTooLargeForTheClipboardSaysToSaveAFile) {
    run_action(session, Action::Copy);
    EXPECT_EQ(take_notice(), "This could not be copied. Save it to a file instead.");
}

TEST_F(Seams, QuittingWhileSavingFailsWarnsAndOffersAFile) {
    storage.stop_at(storage.operations());
    session.activity().take(top_row);
    session.quit();
    frame();
    EXPECT_FALSE(host.has_quit);
    ASSERT_EQ(session.screens().top(), Screen::Unsaved);

    export_game(session, session.game());
    EXPECT_EQ(read_record(session.outbox().waiting_file()->make()).position(),
              session.game().position());
    session.navigation().close();
    session.quit();
    EXPECT_TRUE(host.has_quit);
}

TEST_F(Seams, ABackupOpenedOnAnotherDeviceBringsGamesAndSettings) {
    session.activity().take(top_row);
    session.preferences().set(&store::Settings::language, "es");
    save_backup(session, "all");
    frame();

    store::MemoryStorage other_storage;
    Stage other_stage;
    Session other({host, other_storage, tasks, coach}, other_stage);
    other.games().open_file("all");
    // An import takes as many frames as the machine needs.
    while (other.is_waiting()) {
        other.advance(1);
    }
    other.advance(2);
    EXPECT_EQ(other.store().past_games().at(0).tags.id, session.game().tags().id);
    EXPECT_EQ(other.translator()("Undo"), "Deshacer");
}

}  // namespace
}  // namespace cube2048::test

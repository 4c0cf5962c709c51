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
    Task<Debrief> review(const Game& /*game*/) override { return failure<Debrief>(); }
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
        session.dismiss_notice();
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
    session.play(top_row);
    const std::string first = session.game().tags().id;
    tasks.hold(true);
    const std::uint64_t operations = storage.operations();
    for (const Action action : {Action::Undo, Action::Redo, Action::Restart, Action::PastGames,
                                Action::ChooseGame, Action::Copy, Action::Mute}) {
        run_action(session, action);
        frame();
    }
    session.save_backup("all");
    session.resume(first);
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
    session.open_text("cube2048: 1\nseed: 5\nmoves: U R");
    EXPECT_TRUE(session.holds_input());
    now += 1;
    frame();
    EXPECT_FALSE(session.holds_input());
    session.play(top_row);
    tasks.run_waiting();
    frame();
    EXPECT_EQ(session.game().rules().seed, 5U);
    EXPECT_EQ(session.store().past_games().at(0).moves, 1U);
}

TEST_F(Seams, ANewGameOvertakesOneThatIsStillOpening) {
    tasks.hold(true);
    session.open_text("cube2048: 1\nseed: 5\nmoves: U R");
    session.start(Game(Rules::hard(9)));
    tasks.run_waiting();
    frame();
    EXPECT_EQ(session.game().rules(), Rules::hard(9));
}

TEST_F(Seams, AThrowInTheCoachIsAMessage) {
    for (const Action action : {Action::Hint, Action::Autoplay, Action::Review}) {
        run_action(session, action);
        frame();
        EXPECT_EQ(take_notice(), "The coach had to stop.\nThere is not enough memory.");
        EXPECT_FALSE(session.is_waiting() || session.coaching().is_autoplaying());
        EXPECT_EQ(session.screens().top(), std::nullopt);
    }
    session.start(Game(Rules::scrambled(4, 4, 1)));
    EXPECT_EQ(take_notice(), "Par could not be worked out.\nThere is not enough memory.");
}

TEST_F(Seams, AGameTooLargeForTheClipboardSaysToSaveAFile) {
    run_action(session, Action::Copy);
    EXPECT_EQ(take_notice(), "This could not be copied. Save it to a file instead.");
}

TEST_F(Seams, QuittingWhileSavingFailsWarnsAndOffersAFile) {
    storage.stop_at(storage.operations());
    session.play(top_row);
    session.quit();
    frame();
    EXPECT_FALSE(host.has_quit);
    ASSERT_EQ(session.screens().top(), Screen::Unsaved);

    export_game(session, session.game());
    EXPECT_EQ(read_record(session.outbox().waiting_file()->make()).position(),
              session.game().position());
    session.close_screen();
    session.quit();
    EXPECT_TRUE(host.has_quit);
}

TEST_F(Seams, ABackupOpenedOnAnotherDeviceBringsGamesAndSettings) {
    session.play(top_row);
    session.set_setting(&store::Settings::language, "es");
    session.save_backup("all");
    frame();

    store::MemoryStorage other_storage;
    Stage other_stage;
    Session other({host, other_storage, tasks, coach}, other_stage);
    other.open_file("all");
    other.advance(1);
    other.advance(2);
    EXPECT_EQ(other.store().past_games().at(0).tags.id, session.game().tags().id);
    EXPECT_EQ(other.translator()("Undo"), "Deshacer");
}

}  // namespace
}  // namespace cube2048::test

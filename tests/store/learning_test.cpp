#include "tests/store/memory_fixture.hpp"

namespace cube2048::test {
namespace {

using Learning = MemoryTest;

void copy_everything(Device& from, Device& to) {
    to.window->wait(
        to.window->store.import_all(from.window->wait(from.window->store.export_all())));
}

TEST_F(Learning, AReviewStaysWithItsGameWhetherCurrentOrPast) {
    const progress::ReviewNote note{2, 2, 61.37, {{"idle-twists", {1, 0.85}}}, true};
    window->start();
    window->play("R U");
    const std::string past = window->id();
    window->start();
    window->play("F D");
    Device other;
    copy_everything(*this, other);
    for (const std::string& id : {past, window->id(), std::string("someone else's")}) {
        window->store.set_review(id, note);
    }
    window->play("undo");
    window->store.set_review(window->id(), {1, 1, 100});
    restart([&] { erase_results(); });
    EXPECT_EQ(window->store.results().size(), 2U);
    EXPECT_EQ(window->store.results().at(past).review, note);
    EXPECT_EQ(window->store.current().review, note);

    copy_everything(*this, other);
    EXPECT_EQ(other.window->store.results().at(past).review, note);
    EXPECT_EQ(other.window->made().games, 2);
}

TEST_F(Learning, DrillsOutlastTheWindowAndAFailedWrite) {
    storage.stop_at(0);
    window->store.answer_drill(long_game(10), false);
    EXPECT_TRUE(mentions(window->told(), "cannot be saved"));
    storage.mend();
    const progress::Drills drills = window->store.drills();
    restart();
    EXPECT_EQ(window->store.drills(), drills);
    EXPECT_EQ(drills.size(), 1U);
}

TEST_F(Learning, TheLaterAnswerStandsOnBothDevices) {
    const Game position = long_game(10);
    window->store.answer_drill(position, false);
    Device other;
    other.window->store.answer_drill(long_game(20), false);
    copy_everything(*this, other);
    for (int answer = 0; answer < 3; ++answer) {
        other.now += std::chrono::days(7);
        other.window->store.answer_drill(position, true);
    }
    copy_everything(*this, other);
    copy_everything(other, *this);
    restart();
    EXPECT_EQ(window->store.drills(), other.window->store.drills());
    EXPECT_EQ(window->store.drills().size(), 2U);
    EXPECT_EQ(count_learnt(window->store.drills()), 1);
}

TEST_F(Learning, ADamagedDrillIsSetAsideAndANewerOneLeftAlone) {
    window->store.answer_drill(long_game(10), false);
    const std::string name = "drills/" + window->store.drills().begin()->first + ".json";
    std::string text = storage.entries().at(name);
    text.replace(text.find("moves:"), 6, "moves: ?");
    restart([&] { storage.entries()[name] = text; });
    EXPECT_TRUE(window->store.drills().empty());
    EXPECT_TRUE(mentions(window->told(), "could not be read"));

    restart([&] { storage.entries()[name] = R"({"version": 2})"; });
    window->store.answer_drill(long_game(10), false);
    EXPECT_EQ(window->told(), "");
    EXPECT_EQ(storage.entries().at(name), R"({"version": 2})");
}

}  // namespace
}  // namespace cube2048::test

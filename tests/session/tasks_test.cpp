#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>

#include "app/session/pending_tasks.hpp"
#include "app/tasks/inline_tasks.hpp"
#include "app/tasks/thread_tasks.hpp"

namespace cube2048::test {
namespace {

TEST(Tasks, DroppingATaskStopsItsWorkAndNeverWaitsForIt) {
    std::latch started(1);
    std::latch release(1);
    std::atomic<bool> saw_stop = false;
    {
        ThreadTasks tasks;
        Task<int> task = tasks.start([&](TaskControl& control) {
            started.count_down();
            release.wait();
            saw_stop = control.stop_token().stop_requested();
            return 1;
        });
        started.wait();
        task = Task<int>::now([] { return 2; });
        release.count_down();
        EXPECT_EQ(task.take(), 2);
        EXPECT_EQ(task.take(), std::nullopt);
    }
    EXPECT_TRUE(saw_stop);
}

TEST(Tasks, AThrowOnAThreadComesBackToTheTaker) {
    std::latch woken(1);
    ThreadTasks tasks([&] { woken.count_down(); });
    Task<int> task = tasks.start([](TaskControl&) -> int { throw std::length_error("long"); });
    woken.wait();
    EXPECT_THROW(task.take(), std::length_error);
    EXPECT_FALSE(task.is_pending());
}

TEST(Tasks, AQueueKeepsItsOrderAndFinishesBeforeItEnds) {
    ThreadTasks threads;
    InlineTasks held;
    held.hold(true);
    for (Tasks* tasks : std::initializer_list<Tasks*>{&threads, &held}) {
        std::string done;
        {
            const auto queue = tasks->make_queue();
            for (const char letter : std::string_view("in order")) {
                queue->post([&done, letter] { done += letter; });
            }
        }
        EXPECT_EQ(done, "in order");
    }
}

TEST(PendingTasks, OneThatFailsIsAComplaintAndTheOthersGoOn) {
    std::vector<std::string> log;
    PendingTasks pending([&](const std::string& failure, const auto&) { log.push_back(failure); });
    pending.await(Task<int>::now([]() -> int { throw std::bad_alloc(); }), "first failed",
                  [&](int) { log.emplace_back("first"); });
    pending.await(Task<int>::now([] { return 2; }), "second failed", [&](int) {
        pending.await(Task<int>::now([] { return 3; }), "",
                      [&](int) { log.emplace_back("third"); });
    });
    EXPECT_TRUE(pending.advance());
    EXPECT_EQ(log, (std::vector<std::string>{"first failed", "third"}));
    EXPECT_FALSE(pending.advance());
}

}  // namespace
}  // namespace cube2048::test

#pragma once

#include <atomic>
#include <list>
#include <thread>

#include "app/tasks/tasks.hpp"

namespace cube2048 {

/// A thread for each job, and one for each queue. Post from one thread only.
/// Only the destructor waits, for the jobs that are still running.
class ThreadTasks : public Tasks {
public:
    /// `wake` is called on the working threads.
    explicit ThreadTasks(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}

    void post(Job job) override;
    void wake() override { wake_(); }
    std::unique_ptr<TaskQueue> make_queue() override;

private:
    struct Run {
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    std::function<void()> wake_;
    std::list<Run> runs_;
};

}  // namespace cube2048

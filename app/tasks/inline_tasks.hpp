#pragma once

#include <deque>

#include "app/tasks/tasks.hpp"

namespace cube2048 {

/// Runs all work on the caller's thread, in the order of posting.
class InlineTasks : public Tasks {
public:
    explicit InlineTasks(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}
    ~InlineTasks() override { run_waiting(); }

    void post(Job job) override;
    void wake() override { wake_(); }
    std::unique_ptr<TaskQueue> make_queue() override;

    /// While it is held, work waits for `run_waiting`, as if the machine were slow.
    void hold(bool held) { held_ = held; }
    bool has_waiting() const { return !waiting_.empty(); }
    /// Does nothing when a job calls it, since that job must end first.
    void run_waiting();

private:
    std::function<void()> wake_;
    std::deque<Job> waiting_;
    bool held_ = false;
    bool running_ = false;
};

}  // namespace cube2048

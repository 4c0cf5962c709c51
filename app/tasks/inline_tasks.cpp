#include "app/tasks/inline_tasks.hpp"

namespace cube2048 {
namespace {

class InlineQueue : public TaskQueue {
public:
    explicit InlineQueue(InlineTasks& tasks) : tasks_(tasks) {}
    ~InlineQueue() override { tasks_.run_waiting(); }

    void post(Job job) override { tasks_.post(std::move(job)); }
    void wake() override { tasks_.wake(); }
    void drain() override { tasks_.run_waiting(); }

private:
    InlineTasks& tasks_;
};

}  // namespace

void InlineTasks::post(Job job) {
    waiting_.push_back(std::move(job));
    if (!held_) {
        run_waiting();
    }
}

std::unique_ptr<TaskQueue> InlineTasks::make_queue() {
    return std::make_unique<InlineQueue>(*this);
}

void InlineTasks::run_waiting() {
    if (std::exchange(running_, true)) {
        return;
    }
    while (!waiting_.empty()) {
        const Job job = std::move(waiting_.front());
        waiting_.pop_front();
        job();
    }
    running_ = false;
}

}  // namespace cube2048

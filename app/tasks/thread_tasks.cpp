#include "app/tasks/thread_tasks.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace cube2048 {
namespace {

class ThreadQueue : public TaskQueue {
public:
    explicit ThreadQueue(Tasks& tasks) : tasks_(tasks) {}

    void post(Job job) override {
        {
            const std::lock_guard lock(mutex_);
            waiting_.push_back(std::move(job));
            ++unfinished_;
        }
        changed_.notify_all();
    }

    void wake() override { tasks_.wake(); }

    void drain() override {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return unfinished_ == 0; });
    }

private:
    /// A stop request ends it only once nothing is waiting.
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
            Job job = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            job();
            job = nullptr;
            lock.lock();
            --unfinished_;
            changed_.notify_all();
        }
    }

    Tasks& tasks_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Job> waiting_;
    std::size_t unfinished_ = 0;
    std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

}  // namespace

void ThreadTasks::post(Job job) {
    runs_.remove_if([](const Run& run) { return run.done.load(); });
    Run& run = runs_.emplace_back();
    run.thread = std::jthread([&run, job = std::move(job)]() mutable {
        job();
        // Freed here, so that joining the thread never waits for a large game's destructor.
        job = nullptr;
        run.done = true;
    });
}

std::unique_ptr<TaskQueue> ThreadTasks::make_queue() {
    return std::make_unique<ThreadQueue>(*this);
}

}  // namespace cube2048

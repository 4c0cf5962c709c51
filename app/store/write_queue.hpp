#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "app/store/notice.hpp"

namespace cube2048::store {

/// Runs file writes in order on a thread of its own, which sleeps while there are none.
///
/// A job that throws stays at the front and holds the others back, so no later write can undo an
/// earlier one. It is tried again at the next post or flush, and at the end.
class WriteQueue {
public:
    using Job = std::function<void()>;

    struct Policy {
        /// Told to the player when writes begin to fail.
        const char* failure = "";
        /// Told when they work again, if not null.
        const char* recovery = nullptr;
        /// A pause after writing, in which jobs with one key merge.
        std::chrono::milliseconds rest{0};
    };

    WriteQueue(NoticeBoard& notices, Policy policy);
    ~WriteQueue();
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    /// A job with a key replaces the last waiting job, if that has the same key.
    void post(Job job, std::string key = {});
    /// Waits until every job has been tried. True if all succeeded.
    bool flush();

private:
    struct Entry {
        Job job;
        std::string key;
    };

    void serve();
    void run_waiting_jobs(std::unique_lock<std::mutex>& lock);
    bool attempt(const Job& job);

    NoticeBoard& notices_;
    const Policy policy_;
    bool failing_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Entry> waiting_;
    /// Posts and flushes so far, and how many of them the thread has answered.
    std::uint64_t requests_ = 0;
    std::uint64_t answered_ = 0;
    bool hurry_ = false;
    bool stopping_ = false;
    std::thread thread_{[this] { serve(); }};
};

}  // namespace cube2048::store

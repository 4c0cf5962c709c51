#include "app/store/write_queue.hpp"

#include <utility>

namespace cube2048::store {

WriteQueue::WriteQueue(NoticeBoard& notices, Policy policy) : notices_(notices), policy_(policy) {}

WriteQueue::~WriteQueue() {
    flush();
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::post(Job job, std::string key) {
    {
        const std::lock_guard lock(mutex_);
        if (!key.empty() && !waiting_.empty() && waiting_.back().key == key) {
            waiting_.pop_back();
        }
        waiting_.push_back({std::move(job), std::move(key)});
        ++requests_;
    }
    changed_.notify_all();
}

bool WriteQueue::flush() {
    std::unique_lock lock(mutex_);
    const std::uint64_t request = ++requests_;
    hurry_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return answered_ >= request; });
    return waiting_.empty();
}

void WriteQueue::serve() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const std::uint64_t request = requests_;
        const bool flushing = std::exchange(hurry_, false);
        const bool has_work = !waiting_.empty();
        run_waiting_jobs(lock);
        answered_ = request;
        changed_.notify_all();
        if (has_work && !flushing) {
            changed_.wait_for(lock, policy_.rest, [&] { return hurry_ || stopping_; });
        }
        changed_.wait(lock, [&] { return requests_ > answered_ || stopping_; });
    }
}

void WriteQueue::run_waiting_jobs(std::unique_lock<std::mutex>& lock) {
    for (std::size_t due = waiting_.size(); due > 0; --due) {
        Entry entry = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        const bool done = attempt(entry.job);
        lock.lock();
        if (!done) {
            waiting_.push_front(std::move(entry));
            return;
        }
    }
    if (std::exchange(failing_, false) && policy_.recovery != nullptr) {
        lock.unlock();
        notices_.post({.kind = Notice::Kind::Info, .text = policy_.recovery});
        lock.lock();
    }
}

bool WriteQueue::attempt(const Job& job) {
    try {
        job();
        return true;
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true)) {
            notices_.post({.text = policy_.failure, .detail = error.what()});
        }
        return false;
    }
}

}  // namespace cube2048::store

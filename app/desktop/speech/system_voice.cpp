#include "app/desktop/speech/system_voice.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

namespace cube2048 {

class SystemVoice::Queue {
public:
    explicit Queue(std::function<void()> wake) : wake_(std::move(wake)) {}

    void push(Utterance utterance) {
        const std::scoped_lock lock(mutex_);
        if (utterance.interrupts) {
            waiting_.clear();
        } else if (waiting_.size() == most_waiting) {
            waiting_.pop_front();
        }
        waiting_.push_back(std::move(utterance));
        changed_.notify_all();
    }

    bool take_failure() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(has_failure_, false);
    }

    /// False if the thread does not end in time.
    bool close() {
        std::unique_lock lock(mutex_);
        closed_ = true;
        changed_.notify_all();
        return changed_.wait_for(lock, patience, [&] { return served_; });
    }

    void serve(const Connect& connect) {
        std::unique_ptr<SpeechService> service;
        for (bool was_heard = true; const std::optional<Utterance> utterance = next();) {
            bool heard = service != nullptr && service->say(*utterance);
            if (!heard) {
                // It may have been restarted.
                service.reset();
                service = connect();
                heard = service != nullptr && service->say(*utterance);
            }
            if (std::exchange(was_heard, heard) && !heard) {
                report_failure();
            }
        }
        service.reset();
        const std::scoped_lock lock(mutex_);
        served_ = true;
        changed_.notify_all();
    }

private:
    static constexpr std::size_t most_waiting = 16;
    static constexpr std::chrono::milliseconds patience{250};

    std::optional<Utterance> next() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
        if (closed_) {
            return std::nullopt;
        }
        Utterance first = std::move(waiting_.front());
        waiting_.pop_front();
        return first;
    }

    void report_failure() {
        const std::scoped_lock lock(mutex_);
        has_failure_ = true;
        if (!closed_) {
            wake_();
        }
    }

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Utterance> waiting_;
    bool has_failure_ = false;
    bool closed_ = false;
    bool served_ = false;
};

SystemVoice::SystemVoice(std::function<void()> wake, Connect connect)
    : queue_(std::make_shared<Queue>(std::move(wake))), connect_(std::move(connect)) {}

SystemVoice::~SystemVoice() {
    if (thread_.joinable()) {
        queue_->close() ? thread_.join() : thread_.detach();
    }
}

void SystemVoice::say(Utterance utterance) {
    queue_->push(std::move(utterance));
    if (!thread_.joinable()) {
        thread_ = std::thread([queue = queue_, connect = connect_] { queue->serve(connect); });
    }
}

bool SystemVoice::take_failure() { return queue_->take_failure(); }

}  // namespace cube2048

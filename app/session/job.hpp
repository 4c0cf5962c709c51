#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <optional>
#include <thread>

namespace cube2048 {

/// One piece of background work at a time. Only the destructor ever waits for a thread.
template <typename Result>
class Job {
public:
    using Work = std::function<Result(const std::stop_token&)>;

    /// `wake` is called on the working thread when a result is ready.
    explicit Job(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Cancels any work under way.
    void start(Work work) {
        cancel();
        Run& run = runs_.emplace_back();
        run.thread =
            std::jthread([this, &run, work = std::move(work)](const std::stop_token& stop) {
                run.result = work(stop);
                run.done = true;
                if (!stop.stop_requested()) {
                    wake_();
                }
            });
        wanted_ = true;
    }

    void cancel() {
        wanted_ = false;
        for (Run& run : runs_) {
            run.thread.request_stop();
        }
        runs_.remove_if([](const Run& run) { return run.done.load(); });
    }

    /// Until its result is taken.
    bool is_running() const { return wanted_; }

    std::optional<Result> take() {
        if (!wanted_ || !runs_.back().done) {
            return std::nullopt;
        }
        std::optional<Result> result = std::move(runs_.back().result);
        cancel();
        return result;
    }

private:
    struct Run {
        std::optional<Result> result;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    std::function<void()> wake_;
    /// The wanted one is last. Any before it are cancelled, and finishing.
    std::list<Run> runs_;
    bool wanted_ = false;
};

}  // namespace cube2048

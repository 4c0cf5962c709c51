#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace cube2048 {

/// What work sees of whoever waits for it. Any thread may use it.
class TaskControl {
public:
    /// `wake` asks for a frame.
    explicit TaskControl(std::function<void()> wake) : wake_(std::move(wake)) {}

    std::stop_token stop_token() const { return stop_.get_token(); }
    bool is_cancelled() const { return stop_.stop_requested(); }
    void report(std::uint64_t done, std::uint64_t total) {
        const auto percent = static_cast<int>(total == 0 ? 0 : done * 100 / total);
        if (percent_.exchange(percent) != percent) {
            wake();
        }
    }

protected:
    void wake() const {
        if (!is_cancelled()) {
            wake_();
        }
    }

    std::stop_source stop_;
    std::atomic<int> percent_ = 0;

private:
    std::function<void()> wake_;
};

/// The working end of a `Task`. Settle it once.
template <typename Result>
class Promise : public TaskControl {
public:
    using TaskControl::TaskControl;

    /// Keeps what `work` returns, or what it throws.
    template <typename Work>
    void settle(Work&& work) noexcept {
        try {
            result_.emplace(std::forward<Work>(work)());
        } catch (...) {
            error_ = std::current_exception();
        }
        settled_ = true;
        wake();
    }

private:
    template <typename>
    friend class Task;

    std::optional<Result> result_;
    std::exception_ptr error_;
    std::atomic<bool> settled_ = false;
};

/// An answer that comes later. Dropping it cancels the work, and never waits for it.
template <typename Result>
class Task {
public:
    Task() = default;
    explicit Task(std::shared_ptr<Promise<Result>> promise) : promise_(std::move(promise)) {}
    Task(Task&& other) noexcept = default;
    Task& operator=(Task&& other) noexcept {
        cancel();
        promise_ = std::move(other.promise_);
        return *this;
    }
    ~Task() { cancel(); }

    /// Does the work at once, for an answer that is at hand.
    template <typename Work>
    static Task now(Work&& work) {
        auto promise = std::make_shared<Promise<Result>>([] {});
        promise->settle(std::forward<Work>(work));
        return Task(std::move(promise));
    }

    /// From its start until it is taken or cancelled.
    bool is_pending() const { return promise_ != nullptr; }
    bool is_ready() const { return promise_ && promise_->settled_; }
    /// From 0 to 1.
    float progress() const { return promise_ ? static_cast<float>(promise_->percent_) / 100 : 0; }

    /// The result, once, when it is ready. Throws what the work threw.
    std::optional<Result> take() {
        if (!is_ready()) {
            return std::nullopt;
        }
        const auto promise = std::exchange(promise_, nullptr);
        if (promise->error_) {
            std::rethrow_exception(promise->error_);
        }
        return std::move(promise->result_);
    }

    void cancel() noexcept {
        if (const auto promise = std::exchange(promise_, nullptr)) {
            promise->stop_.request_stop();
        }
    }

private:
    std::shared_ptr<Promise<Result>> promise_;
};

}  // namespace cube2048

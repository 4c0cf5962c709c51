#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>

#include "app/tasks/task.hpp"

namespace cube2048 {

/// Tasks that are under way, each with what to do about its answer.
class PendingTasks {
public:
    /// Hears the text that `await` was given, and what the task threw.
    using Complaint = std::function<void(const std::string& failure, const std::exception_ptr&)>;

    explicit PendingTasks(Complaint complain) : complain_(std::move(complain)) {}

    /// `advance` calls `then` with the answer, or complains with `failure`.
    template <typename Result, typename Then>
    void await(Task<Result> task, const std::string& failure, Then then) {
        // Shared, because a std::function must be copyable.
        auto kept = std::make_shared<Task<Result>>(std::move(task));
        entries_.push_back({.is_ready = [kept] { return kept->is_ready(); },
                            .finish = [kept, then = std::move(then)] { then(*kept->take()); },
                            .failure = failure});
    }

    bool is_busy() const { return !entries_.empty(); }
    void cancel() { entries_.clear(); }
    /// True if any has finished.
    bool advance();

private:
    struct Entry {
        std::function<bool()> is_ready;
        std::function<void()> finish;
        std::string failure;
    };

    Complaint complain_;
    std::list<Entry> entries_;
};

}  // namespace cube2048

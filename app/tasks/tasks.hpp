#pragma once

#include <functional>
#include <memory>
#include <type_traits>

#include "app/tasks/task.hpp"

namespace cube2048 {

/// Somewhere to run work, away from the frame.
class Executor {
public:
    /// It must not throw. Work that can, goes through `start`.
    using Job = std::function<void()>;

    virtual ~Executor() = default;

    virtual void post(Job job) = 0;
    /// Asks for a frame. Any thread may call it.
    virtual void wake() = 0;

    /// Runs `work(TaskControl&)`, unless its task is dropped first.
    template <typename Work, typename Result = std::invoke_result_t<Work&, TaskControl&>>
    [[nodiscard]] Task<Result> start(Work work) {
        auto promise = std::make_shared<Promise<Result>>([this] { wake(); });
        post([promise, work = std::move(work)]() mutable {
            if (!promise->is_cancelled()) {
                promise->settle([&] { return work(static_cast<TaskControl&>(*promise)); });
            }
        });
        return Task<Result>(std::move(promise));
    }
};

/// Runs its jobs one at a time, in order. It finishes them before it is destroyed.
class TaskQueue : public Executor {
public:
    /// Waits for every job so far. It is for quitting and for tests, never for a frame.
    virtual void drain() = 0;
};

/// A platform's way to run work. Jobs posted here may run side by side, and may outlive whoever
/// posted them, so each owns its data.
class Tasks : public Executor {
public:
    /// It must not outlive this object.
    virtual std::unique_ptr<TaskQueue> make_queue() = 0;
};

}  // namespace cube2048

#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "app/tasks/task.hpp"

namespace cube2048::web {

using Js = emscripten::val;

/// A `Uint8Array` that looks into this program's memory. JavaScript must copy it to keep it.
inline Js lend_bytes(std::string_view bytes) {
    return Js(emscripten::typed_memory_view(bytes.size(),
                                            reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// The JavaScript side, which page/main.js builds. No call into it throws.
class Page {
public:
    explicit Page(Js page) : page_(std::move(page)) {}

    /// One of the page's objects, such as "storage".
    Js part(const char* name) const { return page_[name]; }
    /// Asks for a frame.
    void wake() const { page_.call<void>("wake"); }

    /// Starts one of the page's slow services. `read` makes the result from its answer.
    /// Dropping the task aborts the service.
    template <typename Result, typename Read, typename... Arguments>
    Task<Result> request(const char* service, Read read, const Arguments&... arguments) {
        auto promise = std::make_shared<Promise<Result>>([this] { wake(); });
        const int ticket = ++last_ticket_;
        const auto settle = [promise, read](const std::function<Js()>& answer) {
            promise->settle([&] { return read(answer()); });
        };
        requests_.try_emplace(ticket, promise, settle,
                              [this, ticket] { part("requests").call<void>("abort", ticket); });
        part("requests").call<void>("start", ticket, std::string(service), arguments...);
        return Task<Result>(std::move(promise));
    }

    /// The page ends each request with one of these two, even one that was aborted.
    void resolve(int ticket, const Js& answer);
    void reject(int ticket, const std::string& cause);
    void report(int ticket, int percent);

private:
    struct Request {
        using Settle = std::function<void(const std::function<Js()>& answer)>;

        Request(std::shared_ptr<TaskControl> task, Settle settle_task, std::function<void()> abort)
            : control(std::move(task)),
              settle(std::move(settle_task)),
              on_cancel(control->stop_token(), std::move(abort)) {}

        std::shared_ptr<TaskControl> control;
        Settle settle;
        std::stop_callback<std::function<void()>> on_cancel;
    };

    Js page_;
    std::map<int, Request> requests_;
    int last_ticket_ = 0;
};

}  // namespace cube2048::web

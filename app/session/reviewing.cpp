#include "app/session/reviewing.hpp"

#include <algorithm>

namespace cube2048 {

Reviewing::Reviewing(Game game, const std::function<void()>& wake)
    : game_(std::move(game)), job_(wake) {
    job_.start([this, wake](const std::stop_token& stop) {
        const auto report = [&](std::uint64_t done, std::uint64_t total) {
            const auto percent = static_cast<int>(done * 100 / std::max<std::uint64_t>(total, 1));
            if (percent_done_.exchange(percent) != percent) {
                wake();
            }
        };
        return review(game_, report, stop);
    });
}

void Reviewing::advance() {
    if (auto finished = job_.take()) {
        result_ = std::move(*finished);
    }
}

}  // namespace cube2048

#pragma once

#include <atomic>
#include <optional>

#include "app/session/job.hpp"
#include "cube2048/review.hpp"

namespace cube2048 {

/// The review of one game, made in the background. Destroying it cancels the work.
class Reviewing {
public:
    Reviewing(Game game, const std::function<void()>& wake);

    const Game& game() const { return game_; }
    /// From 0 to 1.
    float progress() const { return static_cast<float>(percent_done_) / 100; }
    /// Nothing until `advance` has seen it finish.
    const std::optional<Review>& result() const { return result_; }

    void advance();

private:
    const Game game_;
    std::atomic<int> percent_done_ = 0;
    std::optional<Review> result_;
    Job<std::optional<Review>> job_;
};

}  // namespace cube2048

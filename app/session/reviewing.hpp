#pragma once

#include <optional>

#include "app/session/coach_service.hpp"

namespace cube2048 {

/// The review of one game, made in the background. Destroying it cancels the work.
class Reviewing {
public:
    Reviewing(Game game, CoachService& coach)
        : game_(std::move(game)), task_(coach.review(game_)) {}

    const Game& game() const { return game_; }
    /// From 0 to 1.
    float progress() const { return task_.progress(); }
    /// Nothing until `advance` has seen it finish.
    const std::optional<Review>& result() const { return result_; }

    /// Throws what the review threw.
    void advance() {
        if (task_.is_ready()) {
            result_ = task_.take();
        }
    }

private:
    Game game_;
    Task<Review> task_;
    std::optional<Review> result_;
};

}  // namespace cube2048

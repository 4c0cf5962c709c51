#pragma once

#include <algorithm>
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
    const std::optional<Debrief>& result() const { return result_; }

    /// Null if that move is not among the review's mistakes.
    const Mistake* mistake_at(std::uint32_t ply) const {
        if (!result_) {
            return nullptr;
        }
        const auto found = std::ranges::find(result_->mistakes, ply, &Mistake::ply);
        return found == result_->mistakes.end() ? nullptr : &*found;
    }

    /// Throws what the review threw.
    void advance() {
        if (task_.is_ready()) {
            result_ = task_.take();
        }
    }

private:
    Game game_;
    Task<Debrief> task_;
    std::optional<Debrief> result_;
};

}  // namespace cube2048

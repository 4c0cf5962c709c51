#pragma once

#include <optional>

#include "app/session/coach_service.hpp"

namespace cube2048 {

/// The review of one game, made in the background. Destroying it cancels the work.
class Reviewing {
public:
    Reviewing(Game game, progress::CoachMoves coach_moves, CoachService& coach)
        : game_(std::move(game)),
          coach_moves_(std::move(coach_moves)),
          task_(coach.review(game_, coach_moves_.runs())) {}

    const Game& game() const { return game_; }
    /// From 0 to 1.
    float progress() const { return task_.progress(); }
    /// Nothing until `advance` has seen it finish.
    const std::optional<Debrief>& result() const { return result_; }

    /// The moves that are not graded.
    const progress::CoachMoves& coach_moves() const { return coach_moves_; }

    /// Throws what the review threw.
    void advance() {
        if (task_.is_ready()) {
            result_ = task_.take();
        }
    }

private:
    Game game_;
    progress::CoachMoves coach_moves_;
    Task<Debrief> task_;
    std::optional<Debrief> result_;
};

}  // namespace cube2048

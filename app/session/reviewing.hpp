#pragma once

#include <optional>
#include <utility>

#include "app/session/coach_service.hpp"

namespace cube2048 {

/// The review of one game, made in the background. Destroying it cancels the work.
class Reviewing {
public:
    Reviewing(Game game, progress::CoachMoves coach_moves, CoachService& coach)
        : game_(std::move(game)),
          coach_moves_(std::move(coach_moves)),
          coach_(coach),
          task_(coach.review(game_, coach_moves_.runs())) {}

    const Game& game() const { return game_; }
    /// From 0 to 1.
    float progress() const { return graded_ ? 1 : task_.progress(); }
    /// Nothing until `advance` has seen it finish.
    const std::optional<Debrief>& result() const { return result_; }

    /// Comes with the result, where no tile is dealt.
    const std::optional<ExactReview>& exact() const { return exact_; }
    /// The moves that are not graded.
    const progress::CoachMoves& coach_moves() const { return coach_moves_; }

    /// Throws what the review threw.
    void advance() {
        if (task_.is_ready()) {
            graded_ = task_.take();
            if (is_exact(game_.rules())) {
                exact_task_ = coach_.exact_review(game_);
            }
        }
        if (exact_task_.is_ready()) {
            exact_ = exact_task_.take();
        }
        if (graded_ && !exact_task_.is_pending()) {
            result_ = std::exchange(graded_, std::nullopt);
        }
    }

private:
    Game game_;
    progress::CoachMoves coach_moves_;
    CoachService& coach_;
    Task<Debrief> task_;
    /// The grades wait here for the solver.
    std::optional<Debrief> graded_;
    Task<ExactReview> exact_task_;
    std::optional<ExactReview> exact_;
    std::optional<Debrief> result_;
};

}  // namespace cube2048

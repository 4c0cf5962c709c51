#pragma once

#include <optional>
#include <vector>

#include "app/play/pace.hpp"
#include "app/play/stage/stage.hpp"
#include "app/session/coach_service.hpp"
#include "cube2048/coach.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

/// The same physical move as the advice, for a player who holds the cube some other way.
Suggestion suggestion_from(const Advice& advice, Shape shape, Hold hold);

/// In a puzzle that can no longer be solved, the only good advice is to undo.
inline bool advises_undo(const Advice& advice) {
    return advice.reason.kind == Reason::Kind::GoalOutOfReach;
}

/// Hints and autoplay. It thinks in the background, and hands back tokens for its owner to play.
class Coaching {
public:
    explicit Coaching(CoachService& coach) : coach_(coach) {}

    /// Asks for a hint or, if one was asked for already, to play it.
    void request_hint(const Game& game);
    void start_autoplay();
    /// Drops any hint and search. Call it whenever tiles move by another's hand.
    void stop();

    /// Ends autoplay, and leaves a hint alone.
    void take_over();

    const std::optional<Advice>& hint() const { return hint_; }
    bool is_autoplaying() const { return autoplaying_; }
    bool is_seeking_hint() const { return !autoplaying_ && search_.is_pending(); }
    /// The player has asked to play a hint that is not ready. Later input should wait for it.
    bool owes_a_move() const { return play_hint_; }
    /// When `advance` next has something to do. Results of a search wake the owner by themselves.
    std::optional<double> next_move_at() const;

    /// The tokens that are due. They must be played before the next call.
    /// Throws what a search threw.
    std::vector<Token> advance(const Game& game, double now);

    Pace pace;

private:
    void search(const Game& game, int moves);

    CoachService& coach_;
    Task<std::vector<Advice>> search_;
    std::optional<Advice> hint_;
    bool play_hint_ = false;
    bool autoplaying_ = false;
    double next_move_at_ = 0;
};

}  // namespace cube2048

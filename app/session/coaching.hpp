#pragma once

#include <optional>
#include <vector>

#include "app/play/pace.hpp"
#include "app/play/stage/stage.hpp"
#include "app/session/coach_service.hpp"
#include "app/wording/advice_text.hpp"

namespace cube2048 {

/// The same physical move as the advice, for a player who holds the cube some other way.
Suggestion suggestion_from(const Advice& advice, Shape shape, Hold hold);

/// A token, and the hold that it is named in.
struct HeldToken {
    Token token;
    Hold made_in;
};

struct Hint {
    Advice advice;
    Plan plan;
    /// The position that it was asked in.
    Position position;
    /// So far it gives only the idea, or where to look.
    bool gentle = true;
    /// What the solver has proved, where no tile is dealt.
    std::optional<ExactHint> known;

    /// How many moves it offers to take back, as the goal is out of reach.
    std::uint32_t moves_back() const {
        return known && known->last_chance ? position.moves - known->last_chance->moves : 0;
    }
    bool has_move() const { return moves_back() == 0 && !is_futile(advice); }
};

/// Hints and autoplay. It thinks in the background, and hands back tokens for its owner to play.
class Coaching {
public:
    explicit Coaching(CoachService& coach) : coach_(coach) {}

    /// The first request gives the idea or where to look, the second the plan, and the third plays
    /// it.
    void request_hint(const Game& game);

    void start_autoplay();
    /// Drops any hint and search. Call it whenever tiles move by another's hand.
    void stop();

    /// Ends autoplay, and leaves a hint alone.
    void take_over();

    const std::optional<Hint>& hint() const { return hint_; }
    /// The hint has got as far as a move.
    bool shows_plan() const { return hint_ && !hint_->gentle && hint_->has_move(); }
    bool is_autoplaying() const { return autoplaying_; }
    bool is_seeking_hint() const { return hint_search_.is_pending() || exact_search_.is_pending(); }
    /// The player has asked for more of a hint that is not ready.
    bool owes_an_answer() const { return further_requests_ > 0; }
    /// Whether the hint's arrow is this move.
    bool shows(const Game& game, Move move, Hold made_in) const;
    /// When `advance` next has something to do. Results of a search wake the owner by themselves.
    std::optional<double> next_move_at() const;

    /// The tokens that are due. They must be played before the next call.
    /// Throws what a search threw.
    std::vector<HeldToken> advance(const Game& game, double now, Pace pace);

private:
    void seek_hint(const Game& game);
    void take_hint(const std::vector<RankedMove>& best, const std::optional<ExactHint>& known);
    void follow_hint(const Game& game, std::vector<HeldToken>& tokens);
    void follow_autoplay(const Game& game, double now, Pace pace, std::vector<HeldToken>& tokens);

    CoachService& coach_;
    Task<std::vector<RankedMove>> hint_search_;
    Task<ExactAdvice> exact_search_;
    Position asked_in_;
    std::optional<Hint> hint_;
    int further_requests_ = 0;
    Task<std::vector<Advice>> autoplay_search_;
    bool autoplaying_ = false;
    double next_move_at_ = 0;
};

}  // namespace cube2048

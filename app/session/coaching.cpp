#include "app/session/coaching.hpp"

#include <algorithm>

#include "app/session/deadline.hpp"

namespace cube2048 {
namespace {

constexpr int max_batch = 500;

}  // namespace

Suggestion suggestion_from(const Advice& advice, Shape shape, Hold hold) {
    const auto [face, move] = as_seen(advice.move, advice.hold, shape, hold);
    const auto turns = hold.turns_to(hold.facing(hold.to_body(face)));
    return {{turns.begin(), turns.end()}, move};
}

void Coaching::request_hint(const Game& game) {
    if (hint_ || is_seeking_hint() || owes_an_answer()) {
        ++further_requests_;
    } else {
        stop();
        seek_hint(game);
    }
}

void Coaching::seek_hint(const Game& game) {
    asked_in_ = game.position();
    if (is_exact(game.rules()) && !game.is_won()) {
        exact_search_ = coach_.exact_hint(game);
    } else {
        hint_search_ = coach_.best_moves(game.rules(), asked_in_, 1);
    }
}

bool Coaching::shows(const Game& game, Move move, Hold made_in) const {
    const Shape shape = game.rules().shape;
    return shows_plan() && !move.is_turn() &&
           as_seen(hint_->advice.move, hint_->advice.hold, shape, {}) ==
               as_seen(move, made_in, shape, {});
}

void Coaching::start_autoplay() {
    stop();
    autoplaying_ = true;
    next_move_at_ = 0;
}

void Coaching::stop() {
    hint_search_.cancel();
    exact_search_.cancel();
    autoplay_search_.cancel();
    hint_.reset();
    further_requests_ = 0;
    autoplaying_ = false;
}

void Coaching::take_over() {
    if (autoplaying_) {
        stop();
    }
}

std::optional<double> Coaching::next_move_at() const {
    return autoplaying_ && !autoplay_search_.is_pending() ? std::optional(next_move_at_)
                                                          : std::nullopt;
}

std::vector<HeldToken> Coaching::advance(const Game& game, double now, Pace pace) {
    std::vector<HeldToken> tokens;
    autoplaying_ ? follow_autoplay(game, now, pace, tokens) : follow_hint(game, tokens);
    if ((hint_ || !tokens.empty()) && !game.assists().hint) {
        tokens.insert(tokens.begin(), {Command::Hint});
    }
    return tokens;
}

void Coaching::take_hint(const std::vector<RankedMove>& best,
                         const std::optional<ExactHint>& known) {
    if (best.empty()) {
        stop();
        return;
    }
    hint_ = {.advice = best.front().advice,
             .plan = best.front().plan,
             .position = asked_in_,
             .known = known};
    hint_->gentle = hint_->has_move();
}

void Coaching::follow_hint(const Game& game, std::vector<HeldToken>& tokens) {
    if (const auto best = hint_search_.take()) {
        take_hint(*best, std::nullopt);
    } else if (const auto exact = exact_search_.take()) {
        take_hint(exact->best, exact->known);
    }
    if (!hint_ && !is_seeking_hint() && owes_an_answer()) {
        --further_requests_;
        seek_hint(game);
    }
    if (hint_ && hint_->gentle && owes_an_answer()) {
        --further_requests_;
        hint_->gentle = false;
    }
    if (!hint_ || !owes_an_answer()) {
        return;
    }
    tokens.insert(tokens.end(), hint_->moves_back(), {Command::Undo});
    if (hint_->has_move()) {
        // As its arrow would, since the hold decides where a twist deals under `spawn: front`.
        const Hold hold = game.position().hold;
        const auto [face, move] =
            as_seen(hint_->advice.move, hint_->advice.hold, game.rules().shape, hold);
        tokens.push_back({move, hold_showing(hold, face)});
    }
    --further_requests_;
    hint_.reset();
}

void Coaching::follow_autoplay(const Game& game, double now, Pace pace,
                               std::vector<HeldToken>& tokens) {
    if (is_due(next_move_at(), now)) {
        autoplay_search_ =
            coach_.advise(game.rules(), game.position(), pace.is_flat_out() ? max_batch : 1);
        next_move_at_ = now + 1.0 / pace.rate();
    }
    std::optional<std::vector<Advice>> line = autoplay_search_.take();
    if (!line) {
        return;
    }
    // Autoplay goes only as far as there is something to play for.
    line->erase(std::ranges::find_if(*line, is_futile), line->end());
    if (line->empty()) {
        stop();
        return;
    }
    for (const Advice& advice : *line) {
        tokens.push_back({advice.move, advice.hold});
    }
}

}  // namespace cube2048

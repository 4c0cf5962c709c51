#include "app/session/coaching.hpp"

#include <algorithm>

#include "app/session/deadline.hpp"

namespace cube2048 {
namespace {

constexpr int max_batch = 500;

void append_tokens(std::vector<Token>& tokens, const std::vector<Move>& turns, Move move) {
    tokens.insert(tokens.end(), turns.begin(), turns.end());
    tokens.emplace_back(move);
}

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
    hint_search_ = coach_.best_moves(game.rules(), asked_in_, 1);
}

bool Coaching::shows(const Game& game, Move move) const {
    return hint_ && !hint_->gentle && !is_futile(hint_->advice) &&
           as_seen(hint_->advice.move, hint_->advice.hold, game.rules().shape,
                   game.position().hold) == SeenMove{Face::Front, move};
}

void Coaching::start_autoplay() {
    stop();
    autoplaying_ = true;
    next_move_at_ = 0;
}

void Coaching::stop() {
    hint_search_.cancel();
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

std::vector<Token> Coaching::advance(const Game& game, double now, Pace pace) {
    std::vector<Token> tokens;
    autoplaying_ ? follow_autoplay(game, now, pace, tokens) : follow_hint(game, tokens);
    if ((hint_ || !tokens.empty()) && !game.assists().hint) {
        tokens.insert(tokens.begin(), Command::Hint);
    }
    return tokens;
}

void Coaching::follow_hint(const Game& game, std::vector<Token>& tokens) {
    if (const auto best = hint_search_.take(); best && best->empty()) {
        stop();
    } else if (best) {
        const RankedMove& move = best->front();
        hint_ = {move.advice, move.plan, asked_in_, !is_futile(move.advice)};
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
    if (advises_undo(hint_->advice)) {
        tokens.emplace_back(Command::Undo);
    } else if (!is_futile(hint_->advice)) {
        const Suggestion suggestion =
            suggestion_from(hint_->advice, game.rules().shape, game.position().hold);
        append_tokens(tokens, suggestion.turns, *suggestion.move);
    }
    --further_requests_;
    hint_.reset();
}

void Coaching::follow_autoplay(const Game& game, double now, Pace pace,
                               std::vector<Token>& tokens) {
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
        append_tokens(tokens, advice.turns, advice.move);
    }
    if (!pace.is_watchable()) {
        // Turning back keeps the cube still while its tiles race.
        const auto back = line->back().hold.turns_to(game.position().hold);
        tokens.insert(tokens.end(), back.begin(), back.end());
    }
}

}  // namespace cube2048

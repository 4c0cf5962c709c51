#include "app/session/coaching.hpp"

#include <algorithm>

#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr int max_batch = 500;

void append_tokens(std::vector<Token>& tokens, const std::vector<Move>& turns, Move move) {
    tokens.insert(tokens.end(), turns.begin(), turns.end());
    tokens.emplace_back(move);
}

}  // namespace

Suggestion suggestion_from(const Advice& advice, Shape shape, Hold hold) {
    if (advice.move.is_twist()) {
        const Geometry& geometry = Geometry::of(shape);
        return {{}, geometry.to_seen(hold, geometry.to_body(advice.hold, advice.move))};
    }
    const Hold facing = hold.facing(advice.hold.to_body(Face::Front));
    const glm::ivec2 heading = heading_of(advice.move.direction());
    const Vector seen = facing.to_seen(advice.hold.to_body(Vector{heading.x, -heading.y, 0}));
    const auto turns = hold.turns_to(facing);
    return {{turns.begin(), turns.end()},
            Move::slide(*std::ranges::find(all_directions, within(Face::Front, seen), heading_of))};
}

void Coaching::request_hint(const Game& game) {
    if (hint_ || is_seeking_hint()) {
        wants_more_ = true;
    } else {
        stop();
        asked_in_ = game.position();
        hint_search_ = coach_.best_moves(game.rules(), asked_in_, 1);
    }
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
    wants_more_ = false;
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

std::vector<Token> Coaching::advance(const Game& game, double now) {
    std::vector<Token> tokens;
    autoplaying_ ? follow_autoplay(game, now, tokens) : follow_hint(game, tokens);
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
    if (!hint_ || !std::exchange(wants_more_, false) || std::exchange(hint_->gentle, false)) {
        return;
    }
    if (advises_undo(hint_->advice)) {
        tokens.emplace_back(Command::Undo);
    } else if (!is_futile(hint_->advice)) {
        const Suggestion suggestion =
            suggestion_from(hint_->advice, game.rules().shape, game.position().hold);
        append_tokens(tokens, suggestion.turns, *suggestion.move);
    }
    stop();
}

void Coaching::follow_autoplay(const Game& game, double now, std::vector<Token>& tokens) {
    if (now >= next_move_at().value_or(now + 1)) {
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

#include "app/session/coaching.hpp"

#include <algorithm>

#include "app/play/stage/space.hpp"
#include "cube2048/geometry.hpp"

namespace cube2048 {
namespace {

constexpr int max_batch = 500;

bool is_futile(const Advice& advice) {
    return advises_undo(advice) || advice.reason.kind == Reason::Kind::NothingCanMerge;
}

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
        play_hint_ = true;
    } else {
        search(game, 1);
    }
}

void Coaching::start_autoplay() {
    stop();
    autoplaying_ = true;
    next_move_at_ = 0;
}

void Coaching::stop() {
    search_.cancel();
    hint_.reset();
    play_hint_ = false;
    autoplaying_ = false;
}

void Coaching::take_over() {
    if (autoplaying_) {
        stop();
    }
}

std::optional<double> Coaching::next_move_at() const {
    return autoplaying_ && !search_.is_pending() ? std::optional(next_move_at_) : std::nullopt;
}

void Coaching::search(const Game& game, int moves) {
    search_ = coach_.advise(game.rules(), game.position(), moves);
}

std::vector<Token> Coaching::advance(const Game& game, double now) {
    std::vector<Token> tokens;
    if (auto line = search_.take()) {
        if (autoplaying_) {
            // Autoplay goes only as far as there is something to play for.
            std::erase_if(*line, is_futile);
        }
        if (line->empty()) {
            stop();
            return {};
        }
        if (!game.assists().hint) {
            tokens.emplace_back(Command::Hint);
        }
        if (autoplaying_) {
            for (const Advice& advice : *line) {
                append_tokens(tokens, advice.turns, advice.move);
            }
            if (!pace.is_watchable()) {
                // Turning back keeps the cube still while its tiles race.
                const auto back = line->back().hold.turns_to(game.position().hold);
                tokens.insert(tokens.end(), back.begin(), back.end());
            }
            return tokens;
        }
        hint_ = line->front();
    }
    if (hint_ && play_hint_ && advises_undo(*hint_)) {
        tokens.emplace_back(Command::Undo);
        stop();
    } else if (hint_ && play_hint_) {
        const Suggestion suggestion =
            suggestion_from(*hint_, game.rules().shape, game.position().hold);
        append_tokens(tokens, suggestion.turns, *suggestion.move);
        stop();
    } else if (now >= next_move_at().value_or(now + 1)) {
        search(game, pace.is_flat_out() ? max_batch : 1);
        next_move_at_ = now + 1.0 / pace.rate();
    }
    return tokens;
}

}  // namespace cube2048

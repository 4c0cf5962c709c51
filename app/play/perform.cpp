#include "app/play/perform.hpp"

#include <variant>

namespace cube2048 {

void turn_game(Game& game, Hold hold, const TokenListener& accepted) {
    for (const Move turn : game.position().hold.turns_to(hold)) {
        game.play(turn);
        if (accepted) {
            accepted(turn);
        }
    }
}

Outcome perform(Game& game, Stage& stage, const Token& token, Hold made_in,
                const TokenListener& accepted) {
    const Position before = game.position();
    const auto* move = std::get_if<Move>(&token);
    const bool is_turn = move != nullptr && move->is_turn();
    Outcome outcome;
    if (move != nullptr && !is_turn) {
        // A move that is refused leaves no turns behind.
        Position trial = before;
        trial.hold = made_in;
        outcome.refusal = play_without_dealing(game.rules(), trial, *move);
        if (outcome.refusal) {
            stage.nudge(*move, made_in);
            return outcome;
        }
        turn_game(game, made_in, accepted);
    }
    outcome.refusal = game.play(token, &outcome.events);
    if (!outcome.refusal && accepted) {
        accepted(token);
    }
    if (!is_turn) {
        turn_game(game, before.hold, accepted);
    }
    if (outcome.refusal) {
        return outcome;
    }
    const Position& after = game.position();
    outcome.took_back = after.moves < before.moves;
    if (outcome.took_back) {
        stage.follow_back(after, outcome.events);
        return outcome;
    }
    stage.follow(after, outcome.events);
    if (after.moves > before.moves) {
        outcome.new_top = after.top > before.top && outcome.events.points > 0 ? after.top : no_tile;
        outcome.releases = releases_of(before, after, outcome.events);
        outcome.just_won = game.is_won() && !is_won(game.rules(), before);
        outcome.just_ended = game.is_over();
    }
    return outcome;
}

}  // namespace cube2048

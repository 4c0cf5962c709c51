#include "app/play/perform.hpp"

namespace cube2048 {

Outcome perform(Game& game, Stage& stage, const Token& token) {
    const Position before = game.position();
    Outcome outcome;
    outcome.refusal = game.play(token, &outcome.events);
    const Position& after = game.position();
    if (outcome.refusal) {
        if (const auto* move = std::get_if<Move>(&token)) {
            stage.nudge(*move);
        }
        return outcome;
    }
    outcome.took_back = after.moves < before.moves;
    if (outcome.took_back) {
        stage.follow_back(after, outcome.events);
        return outcome;
    }
    stage.follow(after, outcome.events);
    if (after.moves > before.moves) {
        outcome.new_top = after.top > before.top && outcome.events.points > 0 ? after.top : no_tile;
        outcome.just_won = game.is_won() && !is_won(game.rules(), before);
        outcome.just_ended = game.is_over();
    }
    return outcome;
}

}  // namespace cube2048

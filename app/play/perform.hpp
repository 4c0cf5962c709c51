#pragma once

#include <functional>
#include <optional>

#include "app/play/stage/stage.hpp"
#include "cube2048/game.hpp"

namespace cube2048 {

/// What a token did to a game.
struct Outcome {
    std::optional<Refusal> refusal;
    Events events;
    bool took_back = false;
    /// The new top tile, if the move made one.
    Rank new_top = no_tile;
    std::vector<Release> releases;
    bool just_won = false;
    bool just_ended = false;
};

/// Hears each token just after the game has accepted it.
using TokenListener = std::function<void(const Token&)>;

/// Plays a token on the game at once, and sets the stage following it.
///
/// Only a turn changes how the cube is held. Any other token is played as if the cube were in
/// `made_in`, so the game gets the turns there and back, and the stage sees neither.
Outcome perform(Game& game, Stage& stage, const Token& token, Hold made_in,
                const TokenListener& accepted = {});

inline Outcome perform(Game& game, Stage& stage, const Token& token) {
    return perform(game, stage, token, game.position().hold);
}

/// Makes the turns that lead to a hold.
void turn_game(Game& game, Hold hold, const TokenListener& accepted = {});

}  // namespace cube2048

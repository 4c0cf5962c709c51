#pragma once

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
    bool just_won = false;
    bool just_ended = false;
};

/// Plays a token on the game at once, and sets the stage following it.
Outcome perform(Game& game, Stage& stage, const Token& token);

}  // namespace cube2048

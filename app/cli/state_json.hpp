#pragma once

#include <nlohmann/json.hpp>

#include "cube2048/game.hpp"

namespace cube2048::cli {

using Json = nlohmann::ordered_json;

/// The faces in the player's hold, the score and status, and the legal slides and twists.
Json state_json(const Game& game);

/// Prints one flushed line.
void print_json(const Json& value);

}  // namespace cube2048::cli

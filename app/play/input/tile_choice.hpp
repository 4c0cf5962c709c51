#pragma once

#include <optional>

#include "app/play/stage/stage.hpp"

// Twisting by naming a tile and where it should go. Each function gives the twist to play, if any.
namespace cube2048 {

/// A tap on a body cell, or on none. It chooses a tile, or picks a place for the chosen one.
std::optional<Move> choose_cell(Stage& stage, std::optional<Cell> cell);

/// By keys: starts at the largest tile, then goes on to its places, and then picks one.
std::optional<Move> confirm_choice(Stage& stage);
/// Moves the keys' cursor among the tiles or the places, through the net's rows or columns.
void step_choice(Stage& stage, Direction direction);

void drop_choice(Stage& stage);

}  // namespace cube2048

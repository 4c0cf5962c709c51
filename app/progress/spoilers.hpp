#pragma once

#include "app/progress/scores.hpp"

// The ways by which the answer to a game can reach the player from outside it.
namespace cube2048::progress {

/// Whether the coach's view of this game would be its first help.
bool is_unhinted(const Game& game);

/// Whether the coach's view of `board` would be a hint in `game`: it is the game's board, however
/// it is held, or an earlier one of a task that is set.
bool gives_away(const Game& game, Shape shape, const Board& board);

/// The bundled puzzle that starts with this board, if the player has yet to attempt it.
const Game* unattempted_puzzle_with(const Results& results, Shape shape, const Board& board);

/// Whether a later copy of a game that has one attempt has had help, which this one then has too.
bool was_helped_in_a_copy(const Results& results, const GameResult& game);

}  // namespace cube2048::progress

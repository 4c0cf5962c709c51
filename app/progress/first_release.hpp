#pragma once

#include "app/progress/result.hpp"

/// The first release did not note who made a move, or when. What it credited stays credited.
namespace cube2048::progress {

/// The result of one of its games, before the tokens that it appended to the save.
GameResult begin_first_release(const Game& game, Time now);

/// For a result that it stored, whose rules lack the seed and the set position.
GameKind first_release_kind(const GameResult& result, bool was_daily);

/// Fills in what it did not store, from what it did.
void grant_first_release(GameResult& result);

}  // namespace cube2048::progress

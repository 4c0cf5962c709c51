#pragma once

#include <optional>
#include <span>

#include "cube2048/game.hpp"

/// Games made from one position, for previews, drills and analysis.
namespace cube2048::progress {

/// The rules without what only sets a game up or ends it early.
Rules rules_of_play(Rules rules);

/// A game that starts in this position, held the same way, and deals its own new tiles.
/// A move limit counts from here. Nothing if a tile is larger than a set position may hold.
std::optional<Game> game_from(const Rules& rules, const Position& position);

/// The same with no new tiles, played through a line of turns and moves.
std::optional<Game> preview_of(const Rules& rules, const Position& position,
                               std::span<const Move> line);

}  // namespace cube2048::progress

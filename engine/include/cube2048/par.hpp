#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "cube2048/game.hpp"

namespace cube2048 {

/// The coach gives up on the goal after this many moves.
inline constexpr std::uint32_t longest_par = 2000;

/// The `strong` coach's game from the opening to the goal. It is played as any player's is,
/// without sight of the coming tiles, and is the same on every platform. With no new tiles
/// it is a shortest way, if the solver finds one within a second or so.
struct Par {
    /// The game's length. 0 if there is no par, because the coach lost or gave up.
    std::uint32_t moves = 0;
    /// The slides, twists and turns, from the starting hold. Empty if there is no par.
    std::vector<Move> tokens;

    friend bool operator==(const Par&, const Par&) = default;
};

/// Nothing if it was stopped. Throws std::invalid_argument if the rules are out of range.
std::optional<Par> find_par(const Rules& rules, const std::stop_token& stop = {});

/// The par's game at its end, marked as helped. Undo and redo step through it.
Game par_game(const Rules& rules, const Par& par);

}  // namespace cube2048

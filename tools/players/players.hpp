#pragma once

#include <cstdint>

#include "cube2048/game.hpp"

namespace cube2048::tools {

/// Simulated people. They see all six faces, take no account of new tiles, choose by lot among
/// moves that seem equal, and in a Scramble put a merge of pieces far above one of small tiles.
enum class Player : std::uint8_t {
    Random,
    /// Takes the most merges now.
    Greedy,
    /// As careful on one move in five, and otherwise greedy.
    Casual,
    /// Always plans two moves ahead, and otherwise brings equal pieces nearer.
    Careful,
};

/// Plays until the game is over, a Scramble is put together, or it is `length` moves long.
/// `lots` seeds the player's own choices.
Game simulate(const Rules& rules, Player player, std::uint64_t lots, std::uint32_t length);

}  // namespace cube2048::tools

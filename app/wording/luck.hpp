#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/wording/translator.hpp"
#include "cube2048/game.hpp"
#include "cube2048/plan.hpp"

namespace cube2048 {

/// Whether a tile that is dealt after a plan's first move could spoil the merges of its second.
bool can_be_blocked(const Rules& rules, const Position& position, const Plan& plan);

/// The times in a Scramble that a new tile came between two pieces that were ready to merge.
struct BadLuck {
    std::uint32_t count = 0;
    /// The move that dealt the first such tile.
    std::uint32_t ply = 0;
};
BadLuck bad_luck_in(const Game& game);
std::string bad_luck_text(const Translator& tr, BadLuck luck);

}  // namespace cube2048

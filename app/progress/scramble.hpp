#pragma once

#include <cstdint>
#include <span>

#include "app/progress/date.hpp"
#include "app/progress/medal.hpp"
#include "cube2048/rules.hpp"

// The Scrambles outside the ladder: random ones and the daily.

namespace cube2048::progress {

struct Difficulty {
    /// A key of the translation catalogues.
    const char* name = nullptr;
    int pieces = 0;
    int opening = 0;
    int twist_tiles = 1;

    Rules rules(std::uint64_t seed) const;
};

/// For a random Scramble, the easiest first.
std::span<const Difficulty> difficulties();
/// The one that the `scramble` preset has.
const Difficulty& usual_difficulty();
/// Null if the rules, whatever their seed, are none's.
const Difficulty* difficulty_of(const Rules& rules);

/// Easy on Monday and hard on Sunday.
Rules daily_scramble_rules(Date date);

/// The limits of a Scramble with this par; a level of the ladder has its own, whatever the par.
/// With par 0, for a Scramble that the coach did not finish, any finish is gold.
MedalLimits medal_limits(const Rules& rules, std::uint32_t par);

}  // namespace cube2048::progress

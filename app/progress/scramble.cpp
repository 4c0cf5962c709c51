#include "app/progress/scramble.hpp"

#include <algorithm>
#include <array>

#include "app/progress/ladder.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::progress {
namespace {

constexpr std::array difficulty_table{
    Difficulty{msgid("Gentle"), 4, 4},        Difficulty{msgid("Medium"), 8, 8},
    Difficulty{msgid("Tricky"), 12, 10},      Difficulty{msgid("Tough"), 16, 12},
    Difficulty{msgid("Fiendish"), 24, 12, 2},
};

/// From Monday. These and the stream decide every past and future daily, so they must never change.
constexpr std::array<Difficulty, 7> daily_week{{
    {.pieces = 4, .opening = 4},
    {.pieces = 5, .opening = 5},
    {.pieces = 6, .opening = 6},
    {.pieces = 8, .opening = 8},
    {.pieces = 10, .opening = 9},
    {.pieces = 12, .opening = 10},
    {.pieces = 16, .opening = 12},
}};
constexpr std::uint64_t daily_scramble_stream = 0x5c7a3b1e2048;

}  // namespace

Rules Difficulty::rules(std::uint64_t seed) const {
    Rules made = Rules::scrambled(pieces, opening, seed);
    made.twist_tiles = twist_tiles;
    return made;
}

std::span<const Difficulty> difficulties() { return difficulty_table; }

const Difficulty& usual_difficulty() { return difficulty_table[1]; }

const Difficulty* difficulty_of(const Rules& rules) {
    for (const Difficulty& difficulty : difficulty_table) {
        if (difficulty.rules(rules.seed) == rules) {
            return &difficulty;
        }
    }
    return nullptr;
}

Rules daily_scramble_rules(Date date) {
    const Difficulty& day = daily_week[std::chrono::weekday(date).iso_encoding() - 1];
    return day.rules(draw(daily_scramble_stream, date.time_since_epoch().count()));
}

MedalLimits medal_limits(const Rules& rules, std::uint32_t par) {
    if (const LadderLevel* level = level_of(rules)) {
        return level->limits;
    }
    if (par == 0) {
        return {.par = 0, .gold = max_moves, .silver = max_moves};
    }
    // Fitted to simulated careful players, whose waste grows faster than the par does: one game in
    // ten earns gold, and half earn silver or better. `ladder-generator check` measures it.
    const std::uint32_t gold = par + par * (std::max(par, 4U) - 4) / 32;
    return {.par = par, .gold = gold, .silver = gold + par};
}

}  // namespace cube2048::progress

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cube2048/game.hpp"

namespace cube2048::store {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

/// Games that may be ranked against each other.
struct RuleSet {
    /// With no seed and no set position.
    Rules rules;
    bool daily = false;

    static RuleSet of(const Game& game);

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

/// A best score and a best tile, which may come from different games.
struct Best {
    std::uint64_t score = 0;
    Rank top = no_tile;

    void raise(Best other);

    friend bool operator==(Best, Best) = default;
};

/// All that lists and scores need of a game, so that they never load one.
struct GameSummary {
    Tags tags;
    RuleSet rule_set;
    Time started;
    Time last_played;

    /// As the game stands now.
    std::uint64_t score = 0;
    Rank top = no_tile;
    std::uint32_t moves = 0;
    bool over = false;
    bool assisted = false;

    /// What it has reached, which no undo takes away.
    bool won = false;
    bool finished = false;
    Best best;
    Best best_unassisted;

    /// Whether the player has moved in it. A record that was only opened is not their result.
    bool counts = false;

    static GameSummary of(const Game& game, Time now);
    /// Brings this up to date with its game.
    void follow(const Game& game);

    friend bool operator==(const GameSummary&, const GameSummary&) = default;
};

std::string to_json(const GameSummary& summary);
/// Nothing if the text is damaged, or from a newer version.
std::optional<GameSummary> summary_from_json(std::string_view text);

}  // namespace cube2048::store

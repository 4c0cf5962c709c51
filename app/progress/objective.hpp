#pragma once

#include <cstdint>
#include <span>

#include "cube2048/rules.hpp"

namespace cube2048::progress {

/// One of the figures above the board. Each shows only where it has something to say.
enum class Gauge : std::uint8_t {
    Score,
    Best,
    TopTile,
    NextTile,
    Moves,
    Pieces,
    Goal,
    Rival,
    NextMedal,
    Shortest,
    Stars,
    Rating,
    Clock,
    FreeCells,
};

/// What a game's figures and sentences are about.
enum class Measure : std::uint8_t { Points, MovesAgainstPar, MovesAgainstBest, Solving };

/// What a game is played for.
struct Objective {
    /// Otherwise play goes on past the goal.
    bool win_ends_game = false;
    Measure measure = Measure::Points;
    std::span<const Gauge> header;
    /// Those that a narrow header gives up, in this order.
    std::span<const Gauge> spare_gauges;
};

/// Each has the form that a mode's row asks for.
const Objective& high_score(const Rules& rules);
const Objective& reassembly(const Rules& rules);
const Objective& shortest_way(const Rules& rules);
const Objective& set_puzzle(const Rules& rules);
const Objective& custom_objective(const Rules& rules);

}  // namespace cube2048::progress

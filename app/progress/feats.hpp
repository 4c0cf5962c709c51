#pragma once

#include <cstdint>

#include "app/progress/drills.hpp"
#include "app/progress/scores.hpp"

namespace cube2048::progress {

/// The measures that achievements set targets for. Games count only as far as they were unaided.
struct Feats {
    using Measure = std::uint64_t;

    Measure scrambles = 0;
    Measure golds = 0;
    Measure pars_beaten = 0;
    Measure quick_scrambles = 0;
    Measure most_pieces = 0;
    /// How many of the cubes from 2 to 5 have had a gold.
    Measure gold_cube_sizes = 0;
    Measure costly_twist_golds = 0;
    Measure gold_levels = 0;
    Measure gold_chapters = 0;
    Measure last_level_medals = 0;

    Measure daily_golds = 0;
    Measure sunday_medals = 0;
    /// Days in a row whose daily earned a medal on the day.
    Measure medal_streak = 0;

    /// The largest tile's value: on the Standard or Flow cube, on the Hard one, and in Classic.
    Measure cube_tile = 0;
    Measure hard_tile = 0;
    Measure classic_tile = 0;
    /// The same in Trio, flat and on the cube.
    Measure trio_tile = 0;
    Measure trio_cube_tile = 0;
    Measure sprint_score = 0;

    /// Puzzles solved at the first attempt: the most in a row, and the ideas among them.
    Measure puzzle_run = 0;
    Measure puzzle_ideas = 0;
    /// The highest rating reached, and the highest of a puzzle so solved.
    Measure puzzle_rating = 0;
    Measure hardest_puzzle = 0;

    /// Of reviews that judged thirty moves or more.
    Measure best_accuracy = 0;
    Measure games_without_habits = 0;
    Measure drills_learnt = 0;

    Measure journey_levels = 0;
    Measure journey_stars = 0;
    /// Those with three stars in every level.
    Measure perfect_chapters = 0;

    static Feats of(const Results& results, const Drills& drills);
};

}  // namespace cube2048::progress

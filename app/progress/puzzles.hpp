#pragma once

#include <span>
#include <string_view>

#include "app/progress/puzzle_ideas.hpp"
#include "cube2048/game.hpp"

namespace cube2048::progress {

/// What is known of a puzzle without setting it up.
struct PuzzleFacts {
    /// As in `Tags::puzzle`.
    std::string_view name;
    /// 100 points more halve the chance of solving it by eye. docs/puzzles.md has the measure.
    int rating = 0;
    Ideas ideas;
    bool is_on_standard_cube = false;
};

/// Of the puzzles that are built into the program, by number: a course of 64, and then the rest
/// by rating.
std::span<const PuzzleFacts> puzzle_facts();
/// The same puzzles in the same order, each played to its solution. `retry` gives one to play.
std::span<const Game> bundled_puzzles();

/// Both go by `Tags::puzzle`, and give null if there is none.
const PuzzleFacts* find_puzzle_facts(std::string_view name);
const Game* find_puzzle(std::string_view name);

}  // namespace cube2048::progress

#pragma once

#include <span>
#include <string_view>

#include "cube2048/game.hpp"

namespace cube2048::progress {

/// The puzzles that are built into the program, easiest first, each played to its solution.
/// `retry` gives one to play.
std::span<const Game> bundled_puzzles();

/// By `Tags::puzzle`. Null if there is none.
const Game* find_puzzle(std::string_view name);

}  // namespace cube2048::progress

#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "cube2048/coach.hpp"

namespace cube2048::cli {

/// `--level`. What `level` holds now is the default.
void declare_level(Arguments& arguments, Level& level);
/// `--threads`, which stays 0 for one a core.
void declare_threads(Arguments& arguments, std::uint64_t& threads);

/// Loads the learned weights if the coach of these rules uses them, from the file that
/// CUBE2048_FLAT_WEIGHTS names if it is set. Says on standard error if it has to do without.
void prepare_weights(const Rules& rules);

const char* level_name(Level level);

std::vector<std::string> token_words(std::span<const Move> moves, Shape shape);
/// The turns, then the move.
std::vector<std::string> token_words(const Advice& advice, Shape shape);

}  // namespace cube2048::cli

#pragma once

#include <optional>
#include <string_view>

#include "cube2048/msgid.hpp"
#include "cube2048/rules.hpp"

namespace cube2048 {

inline constexpr const char* start_misfit =
    msgid("start must list every cell of the board exactly once");
inline constexpr const char* opening_misfit =
    msgid("opening must be a whole number from 0 to the number of cells");
inline constexpr const char* scramble_misfit =
    msgid("scramble must be 0, or from 2 to an eighth of the goal");

inline constexpr const char* ice_without_tile = msgid("ice needs a tile, as in 64*");
inline constexpr const char* bolt_without_tile =
    msgid("a bolt needs a tile or a stone, as in 64! or X!");

/// An option that does not go with the others.
struct Conflict {
    std::string_view key;
    const char* cause;
    /// The cell of `start` that is at fault, if one is.
    std::optional<int> cell{};
};

/// The board and the goal must be valid.
std::optional<Conflict> find_conflict(const Rules& rules);

/// Sets `spawn` and the merging as the rules' fittings need them, if they have any.
void suit_fittings(Rules& rules);

}  // namespace cube2048

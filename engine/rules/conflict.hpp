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

/// An option that does not go with the others.
struct Conflict {
    std::string_view key;
    const char* cause;
};

/// The board and the goal must be valid.
std::optional<Conflict> find_conflict(const Rules& rules);

}  // namespace cube2048

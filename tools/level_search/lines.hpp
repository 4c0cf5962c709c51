#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "cube2048/game.hpp"

namespace cube2048::levels {

/// A bit for each tile or stone of the start, in the order of their cells. A merged tile has those
/// of its parts.
using Origins = std::uint32_t;

/// One move, with all that an idea may ask about it.
struct TracedMove {
    Ply ply;
    Position before;
    Position after;
    Events events;
    std::array<Origins, max_cells> origins_before{};
};

using Line = std::vector<TracedMove>;

/// Each move that changes the board, once.
std::vector<TracedMove> moves_from(const Rules& rules, const Position& position);

/// Nothing if the goal takes more than `most` moves, or the solver cannot tell within `limit`.
std::optional<int> shortest_length(Rules rules, int most, std::uint64_t limit);

/// Every solution of `length` moves, which must be the shortest. Nothing if there are over `most`.
std::optional<std::vector<Line>> shortest_lines(Rules rules, int length, std::size_t most);

/// A line with the turns that it needs, from the starting hold.
std::vector<Move> tokens_of(const Line& line);

}  // namespace cube2048::levels

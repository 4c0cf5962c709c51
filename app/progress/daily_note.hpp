#pragma once

#include <cstdint>
#include <string>

namespace cube2048::progress {

/// How a run of moves ended. A result stores these letters.
enum class Try : char {
    UnderWay = '.',
    TakenBack = '-',
    Solved = 's',
    Best = 'b',
    /// No run: the coach showed a move here.
    Hinted = 'h',
};

/// What a result keeps of an attempt at a daily.
struct DailyNote {
    /// This attempt, or an earlier one, was under way on the daily's date.
    bool begun_in_time = false;
    /// A `Try` for each, in order.
    std::string tries;
    /// Of the player's shortest win, with its challenge link unless that is long. 0 before any.
    std::uint32_t fewest_moves = 0;
    std::string link;

    friend bool operator==(const DailyNote&, const DailyNote&) = default;
};

}  // namespace cube2048::progress

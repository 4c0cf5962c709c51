#pragma once

#include <span>
#include <string_view>

#include "app/progress/date.hpp"
#include "cube2048/rules.hpp"

namespace cube2048::progress {

// The daily: a puzzle of the Journey's kind for every date. Once released, none ever changes.

inline constexpr Date first_daily = std::chrono::year(2026) / 1 / 1;

/// A line of puzzles/dailies.txt.
struct DailyRow {
    /// As a `JourneyRow` has them.
    std::string_view idea;
    std::string_view cells;
    std::uint32_t best = 0;
};

/// Whole weeks, from the first daily on.
std::span<const DailyRow> daily_rows();

/// From 1. Earlier dates count down from 0.
inline int daily_number(Date date) { return static_cast<int>((date - first_daily).count()) + 1; }

/// When the rows run out they begin again, mirrored or turned.
const DailyRow& daily_row(Date date);
Rules daily_rules(Date date);

}  // namespace cube2048::progress

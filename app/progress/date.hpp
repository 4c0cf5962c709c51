#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace cube2048::progress {

/// A day in UTC.
using Date = std::chrono::sys_days;
using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

inline Date date_of(Time time) { return std::chrono::floor<std::chrono::days>(time); }

/// YYYY-MM-DD, and nothing else reads back.
std::string date_text(Date date);
std::optional<Date> parse_date(const std::string& text);

}  // namespace cube2048::progress

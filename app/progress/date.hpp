#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace cube2048::progress {

/// A day of the calendar.
using Date = std::chrono::sys_days;
using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

/// In UTC.
inline Date date_of(Time time) { return std::chrono::floor<std::chrono::days>(time); }

/// A moment, with how far the player's clock was then ahead of UTC.
struct LocalTime {
    Time utc;
    std::chrono::minutes offset{0};

    Date date() const { return date_of(utc + offset); }
    Duration until_midnight() const { return date() + std::chrono::days(1) - (utc + offset); }
};

/// YYYY-MM-DD, and nothing else reads back.
std::string date_text(Date date);
std::optional<Date> parse_date(const std::string& text);

}  // namespace cube2048::progress

#include "app/progress/date.hpp"

#include <fmt/core.h>

#include <charconv>

namespace cube2048::progress {

std::string date_text(Date date) {
    const std::chrono::year_month_day day(date);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::optional<Date> parse_date(const std::string& text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size()) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t from, std::size_t digits) {
        unsigned value = 0;
        std::from_chars(text.data() + from, text.data() + from + digits, value);
        return static_cast<int>(value);
    };
    const auto date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    return date.ok() && date_text(date) == text ? std::optional<Date>(date) : std::nullopt;
}

}  // namespace cube2048::progress

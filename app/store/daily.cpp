#include "app/store/daily.hpp"

#include <fmt/core.h>

#include <sstream>

namespace cube2048::store {
namespace {

/// These decide every past and future daily game, so they must never change.
Rules daily_rules(Date date) {
    constexpr std::uint64_t stream = 2048;
    Rules rules = Rules::standard(draw(stream, date.time_since_epoch().count()));
    rules.move_limit = 200;
    return rules;
}

}  // namespace

Date today() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

std::string date_text(Date date) {
    const std::chrono::year_month_day day(date);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

Game daily_game(Date date) { return Game(daily_rules(date), {.daily = date_text(date)}); }

std::optional<Date> daily_date(const Game& game) {
    const std::optional<Date> date = parse_date(game.tags().daily);
    return date && game.rules() == daily_rules(*date) ? date : std::nullopt;
}

std::optional<Date> parse_date(const std::string& text) {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    std::istringstream(text) >> year >> dash >> month >> dash >> day;
    const auto date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
    return date.ok() && date_text(date) == text ? std::optional<Date>(date) : std::nullopt;
}

}  // namespace cube2048::store

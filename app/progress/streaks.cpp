#include "app/progress/streaks.hpp"

#include <algorithm>
#include <vector>

namespace cube2048::progress {
namespace {

using StreakDay = std::pair<const Date, LocalTime>;

/// A flight east can skip a date, but the day that was left behind is still waiting then.
bool is_no_later_than_next(const StreakDay& last, Date date, LocalTime when) {
    const Date next = last.first + std::chrono::days(1);
    const std::chrono::minutes old_offset = last.second.offset;
    return date <= next || (when.offset > old_offset && date_of(when.utc + old_offset) <= next);
}

struct DayRun {
    const StreakDay* last = nullptr;
    int length = 0;
};

std::vector<DayRun> runs_of(const std::map<Date, LocalTime>& days) {
    std::vector<DayRun> runs;
    for (const StreakDay& day : days) {
        if (runs.empty() || !is_no_later_than_next(*runs.back().last, day.first, day.second)) {
            runs.emplace_back();
        }
        runs.back() = {&day, runs.back().length + 1};
    }
    return runs;
}

}  // namespace

void Streaks::add(Date date, LocalTime when) {
    LocalTime& kept = days_.try_emplace(date, when).first->second;
    kept = when.utc < kept.utc ? when : kept;
}

int Streaks::current(LocalTime now) const {
    // With a clock that was set back, a run may end after today.
    int length = 0;
    for (const DayRun& run : runs_of(days_)) {
        if (is_no_later_than_next(*run.last, now.date(), now)) {
            length = std::max(length, run.length);
        }
    }
    return length;
}

int Streaks::longest() const {
    int length = 0;
    for (const DayRun& run : runs_of(days_)) {
        length = std::max(length, run.length);
    }
    return length;
}

}  // namespace cube2048::progress

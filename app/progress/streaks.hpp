#pragma once

#include <map>

#include "app/progress/date.hpp"

namespace cube2048::progress {

/// The days whose daily was solved on the day, and the runs that they make.
class Streaks {
public:
    /// `when` is the start of the game that earned it, with the clock on which it ended.
    void add(Date date, LocalTime when);
    bool contains(Date date) const { return days_.contains(date); }
    /// The run that has not been broken by now.
    int current(LocalTime now) const;
    int longest() const;

private:
    std::map<Date, LocalTime> days_;
};

}  // namespace cube2048::progress

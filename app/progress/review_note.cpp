#include "app/progress/review_note.hpp"

#include <cmath>

#include "cube2048/habits.hpp"

namespace cube2048::progress {

ReviewNote ReviewNote::of(const Debrief& debrief) {
    const auto to_hundredths = [](double value) { return std::round(value * 100) / 100; };
    ReviewNote note{static_cast<std::uint32_t>(debrief.review.moves.size()), debrief.judged,
                    to_hundredths(debrief.review.accuracy)};
    for (const Habit& habit : debrief.habits) {
        note.habits[std::string(name_of(habit.kind).key)] = {habit.count,
                                                             to_hundredths(habit.cost)};
    }
    return note;
}

}  // namespace cube2048::progress

#include "app/progress/trends.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "cube2048/habits.hpp"

namespace cube2048::progress {
namespace {

constexpr std::size_t reviews_compared = 10;

/// How often some reviews show a habit.
struct HabitRate {
    double count = 0;
    double judged = 0;
    double games = 0;

    HabitRate(std::span<const ReviewNote* const> notes, std::string_view key) {
        for (const ReviewNote* note : notes) {
            const auto habit = note->habits.find(std::string(key));
            count += habit == note->habits.end() ? 0 : habit->second.count;
            judged += note->judged;
            ++games;
        }
    }

    double per_move() const { return judged > 0 ? count / judged : 0; }
};

/// A change counts at two standard errors, which chance alone gives about one time in twenty.
HabitTrend::Way way_of(const HabitRate& earlier, const HabitRate& recent) {
    if (earlier.judged == 0) {
        return HabitTrend::Way::Steady;
    }
    // Most habits need a full board or large tiles, so only games of like length can be compared.
    const double stretch = (recent.judged / recent.games) / (earlier.judged / earlier.games);
    if (stretch < 0.5 || stretch > 2) {
        return HabitTrend::Way::Steady;
    }
    const double overall = (earlier.count + recent.count) / (earlier.judged + recent.judged);
    const double error = std::sqrt(overall * (1 / earlier.judged + 1 / recent.judged));
    const double change = recent.per_move() - earlier.per_move();
    if (std::abs(change) < 2 * error) {
        return HabitTrend::Way::Steady;
    }
    return change < 0 ? HabitTrend::Way::Fading : HabitTrend::Way::Growing;
}

std::vector<HabitTrend> habit_trends(std::span<const ReviewNote* const> notes) {
    notes = notes.last(std::min(notes.size(), 2 * reviews_compared));
    std::vector<HabitTrend> trends;
    for (const HabitName& habit : all_habits) {
        const HabitRate earlier(notes.first(notes.size() / 2), habit.key);
        const HabitRate recent(notes.subspan(notes.size() / 2), habit.key);
        if (earlier.count + recent.count > 0) {
            trends.push_back({habit.key, habit.name, 100 * recent.per_move(),
                              100 * earlier.per_move(), way_of(earlier, recent)});
        }
    }
    std::ranges::stable_sort(trends, std::greater{}, &HabitTrend::recent);
    return trends;
}

}  // namespace

std::vector<double> running_mean(std::span<const double> values, int count) {
    std::vector<double> means;
    double sum = 0;
    for (int i = 0; i < std::ssize(values); ++i) {
        sum += values[i] - (i >= count ? values[i - count] : 0);
        means.push_back(sum / std::min(i + 1, count));
    }
    return means;
}

Trends tally_trends(const Results& results) {
    std::vector<const GameResult*> oldest_first;
    for (const auto& [id, game] : results) {
        if (game.counts && game.kind.mode != Mode::Puzzle) {
            oldest_first.push_back(&game);
        }
    }
    std::ranges::stable_sort(oldest_first, {}, &GameResult::last_played);

    Trends trends;
    std::vector<const ReviewNote*> notes;

    for (const GameResult* game : oldest_first) {
        if (game->review && game->review->judged >= fewest_judged_moves &&
            (game->review->unaided || game->credit() != Credit::NotOwn)) {
            trends.accuracy.push_back(
                {game->last_played, game->review->accuracy, !game->review->unaided});
            notes.push_back(&*game->review);
        }
        const Medal medal = game->earned().medal;
        if (medal != Medal::None && game->limits && game->limits->par > 0) {
            trends.against_par.push_back(
                {game->last_played, game->win->moves, game->limits->par, medal});
        }
    }
    for (const GameResult* game : best_medal_games(results)) {
        ++trends.medal_counts[static_cast<std::size_t>(game->earned().medal)];
    }
    trends.habits = habit_trends(notes);
    return trends;
}

}  // namespace cube2048::progress

#include "app/progress/stars.hpp"

#include <algorithm>

namespace cube2048::progress {
namespace {

constexpr int open_at_a_time = 3;

bool is_on(std::optional<Time> time, Date day) { return time && date_of(*time) == day; }

}  // namespace

const JourneyLevel* journey_level_of(const GameResult& result) {
    return result.kind.mode == Mode::Journey ? find_journey_level(result.kind.level) : nullptr;
}

std::uint32_t stars_for(const GameResult& result, std::uint32_t moves, Date day) {
    const JourneyLevel* level = journey_level_of(result);
    if (level == nullptr || result.credit() == Credit::NotOwn) {
        return 0;
    }
    if (moves <= level->best && !is_on(result.move_shown, day)) {
        return most_stars;
    }
    return moves <= level->best + spare_moves ? 2 : 1;
}

std::uint32_t stars_in_reach(const GameResult& result, Date today) {
    // A hint that is taken after the win takes nothing from it.
    if (result.top >= result.rules.goal) {
        GameResult unhinted = result;
        unhinted.move_shown.reset();
        return std::min(result.stars, stars_for(unhinted, result.moves, today));
    }
    return stars_for(result, result.moves + 1, today);
}

void note_move_shown(GameResult& result, Time when) {
    if (result.kind.mode == Mode::Journey) {
        result.move_shown = when;
        result.counts = true;
    }
}

void recall_move_shown(GameResult& result, const Results& results) {
    for (const auto& [id, other] : results) {
        if (other.kind == result.kind) {
            result.move_shown = std::max(result.move_shown, other.move_shown);
        }
    }
}

void JourneyProgress::take(const GameResult& result) {
    if (const JourneyLevel* level = journey_level_of(result)) {
        Attempts& attempts = levels_[level->number];
        attempts = {std::max(attempts.stars, result.stars),
                    std::max(attempts.move_shown, result.move_shown)};
        if (!result.imported) {
            last_played_ = std::max(last_played_, {result.last_played, level->number});
        }
    }
}

std::uint32_t JourneyProgress::stars(int level) const {
    const auto found = levels_.find(level);
    return found == levels_.end() ? 0 : found->second.stars;
}

std::uint32_t JourneyProgress::stars(std::span<const JourneyLevel> levels) const {
    std::uint32_t sum = 0;
    for (const JourneyLevel& level : levels) {
        sum += stars(level.number);
    }
    return sum;
}

int JourneyProgress::finished(std::span<const JourneyLevel> levels) const {
    return static_cast<int>(std::ranges::count_if(
        levels, [&](const JourneyLevel& level) { return stars(level.number) > 0; }));
}

bool JourneyProgress::is_open(int level) const {
    return find_journey_level(level) != nullptr &&
           (stars(level) > 0 || level - finished(journey().first(level)) <= open_at_a_time);
}

std::optional<int> JourneyProgress::next_after(int level) const {
    const auto count = static_cast<int>(journey().size());
    for (int step = 0; step < count; ++step) {
        if (const int next = (level + step) % count + 1; stars(next) == 0 && is_open(next)) {
            return next;
        }
    }
    return std::nullopt;
}

int JourneyProgress::current() const {
    const int last = last_played_.second;
    return next_after(std::max(last - 1, 0)).value_or(last);
}

bool JourneyProgress::has_star_at_stake(int level, Date today) const {
    const auto found = levels_.find(level);
    return found == levels_.end() ||
           (found->second.stars < most_stars && !is_on(found->second.move_shown, today));
}

}  // namespace cube2048::progress

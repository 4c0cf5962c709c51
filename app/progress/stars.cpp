#include "app/progress/stars.hpp"

#include <algorithm>

#include "app/progress/daily.hpp"
#include "app/progress/daily_standing.hpp"

namespace cube2048::progress {
namespace {

constexpr int open_at_a_time = 3;

}  // namespace

const JourneyLevel* journey_level_of(const GameResult& result) {
    return result.kind.mode == Mode::Journey ? find_journey_level(result.kind.level) : nullptr;
}

std::optional<std::uint32_t> best_of(const GameKind& kind) {
    if (kind.mode == Mode::Daily) {
        return daily_row(kind.date.value()).best;
    }
    const JourneyLevel* level =
        kind.mode == Mode::Journey ? find_journey_level(kind.level) : nullptr;
    return level == nullptr ? std::nullopt : std::optional(level->best);
}

std::uint32_t stars_for(const GameResult& result, std::uint32_t moves, Date day) {
    const std::optional<std::uint32_t> best = best_of(result.kind);
    if (!best || result.credit() == Credit::NotOwn) {
        return 0;
    }
    if (moves <= *best && result.move_shown != day) {
        return most_stars;
    }
    return moves <= *best + spare_moves ? 2 : 1;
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

void note_move_shown(GameResult& result, Date day) {
    if (earns_stars(result.kind)) {
        result.move_shown = day;
        result.counts = true;
    }
    if (result.daily_note) {
        note_daily_hint(result);
    }
}

void recall_other_attempts(GameResult& result, const Results& results) {
    for (const auto& [id, other] : results) {
        if (other.kind != result.kind) {
            continue;
        }
        result.move_shown = std::max(result.move_shown, other.move_shown);
        if (result.daily_note && other.daily_note && other.daily_note->begun_in_time) {
            result.daily_note->begun_in_time = true;
        }
    }
}

void StarRecord::take(const GameResult& result) {
    stars = std::max(stars, result.stars);
    move_shown = std::max(move_shown, result.move_shown);
}

void JourneyProgress::take(const GameResult& result) {
    if (const JourneyLevel* level = journey_level_of(result)) {
        levels_[level->number].take(result);
        if (!result.imported && result.challenge.empty()) {
            last_played_ = std::max(last_played_, {result.last_played, level->number});
        }
    }
}

StarRecord JourneyProgress::record(int level) const {
    const auto found = levels_.find(level);
    return found == levels_.end() ? StarRecord() : found->second;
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
           level - finished(journey().first(level - 1)) <= open_at_a_time;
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
    return next_after(std::max(last - 1, 0)).value_or(std::max(last, 1));
}

}  // namespace cube2048::progress

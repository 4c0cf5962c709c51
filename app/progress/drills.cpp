#include "app/progress/drills.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/progress/set_position.hpp"
#include "cube2048/record.hpp"

namespace cube2048::progress {
namespace {

/// By streak.
constexpr std::array<std::chrono::days, 3> drill_gaps{std::chrono::days(1), std::chrono::days(3),
                                                      std::chrono::days(7)};
/// A set position holds neither a Scramble nor a half-dealt deck, so such games keep their moves,
/// up to as many as a drill's file has room for.
constexpr std::uint32_t longest_kept_game = 5000;

std::vector<Rank> tiles_of(const Game& game) {
    const auto& ranks = game.position().board.ranks;
    return {ranks.begin(), ranks.begin() + game.rules().shape.cell_count()};
}

std::string drill_id(const Game& game) {
    auto hash = static_cast<std::uint64_t>(game.rules().tiles);
    for (const Rank rank : tiles_of(game)) {
        hash = draw(hash, rank);
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace

std::optional<Game> exercise_at(const Game& game, std::uint32_t ply) {
    Game before = game.branch(ply);
    const Position& position = before.position();
    const bool needs_moves = game.rules().scramble > 0 || position.deck.next != no_tile;
    if (needs_moves && ply <= longest_kept_game) {
        before.set_tags({});
        return before;
    }
    Rules rules = rules_of_play(game.rules());
    if (const auto limit = game.rules().move_limit) {
        rules.move_limit = std::max(*limit - ply, 1U);
    }
    return game_from(rules, position);
}

Game Drill::game() const { return read_record(record); }

std::optional<Drill> answer_drill(const Drills& drills, const Game& game, bool right,
                                  LocalTime now) {
    const auto known = drills.find(drill_id(game));
    const bool is_waiting = known != drills.end() && !known->second.is_learnt();
    if (right && (!is_waiting || known->second.due > now.date())) {
        return std::nullopt;
    }
    const std::optional<Game> exercise = exercise_at(game, game.position().moves);
    if (!exercise) {
        return std::nullopt;
    }
    Drill drill = is_waiting ? known->second : Drill{drill_id(game), write_record(*exercise)};
    drill.answered =
        known == drills.end() ? now.utc : std::max(now.utc, known->second.answered + Duration(1));
    drill.streak = right ? drill.streak + 1 : 0;
    if (drill.streak < std::ssize(drill_gaps)) {
        drill.due = now.date() + drill_gaps[drill.streak];
    } else {
        drill.record.clear();
    }
    return drill;
}

std::vector<Drill> due_drills(const Drills& drills, Date today) {
    std::vector<Drill> due;
    for (const auto& [id, drill] : drills) {
        if (!drill.is_learnt() && drill.due <= today) {
            due.push_back(drill);
        }
    }
    std::ranges::stable_sort(due, {}, &Drill::due);
    return due;
}

int count_learnt(const Drills& drills) {
    return static_cast<int>(
        std::ranges::count_if(drills, [](const auto& entry) { return entry.second.is_learnt(); }));
}

}  // namespace cube2048::progress

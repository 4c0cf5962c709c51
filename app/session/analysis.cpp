#include "app/session/analysis.hpp"

#include <algorithm>
#include <array>

#include "app/progress/set_position.hpp"
#include "cube2048/geometry.hpp"
#include "cube2048/option_table.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

constexpr int moves_shown = 3;

}  // namespace

Analysis::Analysis(const Rules& rules, const Position& position, CoachService& coach,
                   IsSpoiler is_spoiler, bool from_spoiler)
    : coach_(coach), is_spoiler_(std::move(is_spoiler)), chosen_rules_(rules), position_(position) {
    position_.board = Geometry::of(rules.shape).to_seen(position.hold, position.board);
    position_.fittings = Geometry::of(rules.shape).fittings_seen(position.hold, position.fittings);
    position_.hold = Hold();
    think_again(from_spoiler);
}

Rank Analysis::richest_goal() const {
    std::array<int, rank_limit + 1> counts{};
    for (const Rank rank : position_.board.ranks) {
        ++counts[rank];
    }
    Rank richest = no_tile;
    if (rules_.tiles == Tiles::Threes) {
        counts[three] += std::min(counts[1], counts[2]);
    }
    for (Rank rank = 1; rank < largest_set_tile(rules_.tiles); ++rank) {
        if (counts[rank] >= 2 && can_merge(rules_.tiles, rank, rank)) {
            richest = merged_tile(rules_.tiles, rank, rank);
            counts[richest] += counts[rank] / 2;
        }
    }
    return richest;
}

void Analysis::set_cell(Cell cell, Rank rank, Fitting fitting) {
    // An edited board is no longer a moment of the Scramble or the puzzle that it came from.
    chosen_rules_ = progress::rules_of_play(chosen_rules_);
    position_.board[cell] = rank;
    position_.fittings.set(cell, fitting);
    position_.top = std::ranges::max(position_.board.ranks);
    think_again();
}

void Analysis::clear(Shape shape) {
    chosen_rules_ = with_option(progress::rules_of_play(chosen_rules_), "board",
                                find_option("board")->write({.shape = shape}));
    position_ = {.four_chance = static_cast<std::uint8_t>(chosen_rules_.four_chance)};
    think_again();
}

void Analysis::think_again(bool from_spoiler) {
    const bool needs_other_rules = !position_.fittings.empty() && chosen_rules_.fittings.empty();
    rules_ = needs_other_rules ? progress::rules_of_play(starting_from(chosen_rules_, position_))
                               : chosen_rules_;
    best_moves_.reset();
    solution_.reset();
    solving_.cancel();
    ranking_.cancel();
    withheld_ = from_spoiler || is_spoiler_(rules_.shape, position_.board);
    if (!withheld_) {
        ranking_ = coach_.best_moves(rules_, position_, moves_shown);
    }
}

void Analysis::solve(Rank goal) {
    Rules task = progress::rules_of_play(rules_);
    task.goal = goal_ = goal;
    solution_.reset();
    solving_ = coach_.solve(task, position_);
}

bool Analysis::advance() {
    const bool answered = ranking_.is_ready() || solving_.is_ready();
    if (ranking_.is_ready()) {
        best_moves_ = ranking_.take();
    }
    if (solving_.is_ready()) {
        solution_ = solving_.take();
    }
    return answered;
}

}  // namespace cube2048

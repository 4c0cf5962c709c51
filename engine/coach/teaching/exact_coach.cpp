#include "cube2048/exact_coach.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/coach/teaching/line_idea.hpp"

namespace cube2048 {
namespace {

using Answer = Solution::Status;

void require_exact(const Rules& rules) {
    if (!is_exact(rules)) {
        throw std::invalid_argument("only a game that deals no tile has exact answers");
    }
}

Way way_of(const Rules& rules, const Position& position, Solution solution, std::uint64_t limit,
           const std::stop_token& stop) {
    if (solution.status == Answer::NoSolution) {
        return {Way::Status::OutOfReach};
    }
    if (solution.status != Answer::Solved) {
        return {Way::Status::Unknown, solution.length};
    }
    if (solution.length == 0) {
        return {Way::Status::Reached};
    }
    const LineIdea idea = coach::idea_of(rules, position, solution, limit / 2, stop);
    return {Way::Status::Shortest, solution.length, std::move(solution.tokens), idea};
}

Way way_from(const Rules& rules, const Position& position, std::uint64_t limit,
             const std::stop_token& stop) {
    return way_of(rules, position, solve(rules, position, limit, stop), limit, stop);
}

/// The goal must be out of reach at the game's position. Once out of reach it stays so, and it has
/// mostly just been lost, so this looks back in growing strides and then halves the last one.
std::optional<LastChance> find_last_chance(const Game& game, std::uint64_t limit,
                                           const std::stop_token& stop) {
    std::optional<LastChance> chance;
    std::uint32_t lost = game.position().moves;
    for (std::uint32_t stride = 1; lost > (chance ? chance->moves + 1 : 0);) {
        const std::uint32_t moves =
            chance ? (chance->moves + lost) / 2 : lost - std::min(stride, lost);
        const Answer answer = solve(game.rules(), game.position_after(moves), limit, stop).status;
        if (answer == Answer::NoSolution) {
            lost = moves;
            stride *= 2;
        } else {
            chance = LastChance{moves, answer == Answer::Solved};
        }
    }
    return chance;
}

/// Follows the game for as long as the goal can still be made by move `review.best.moves`.
void follow_shortest_way(const Game& game, std::uint64_t limit, const std::stop_token& stop,
                         ExactReview& review) {
    const Rules& rules = game.rules();
    const auto best = static_cast<std::uint32_t>(review.best.moves);
    Rules in_time = rules;
    in_time.move_limit = best;
    Position position = game.position_after(0);
    for (; review.ply < std::min(best, game.position().moves); ++review.ply) {
        const Ply ply = game.plies()[review.ply];
        position.hold = ply.hold;
        const Position before = position;
        replay(rules, position, ply);
        const Answer answer = solve(in_time, position, limit, stop).status;
        if (answer == Answer::NoSolution) {
            review.status = ExactReview::Status::Lost;
            // The same search has found this line before, so it does again within the limit.
            review.before = way_of(rules, before, solve(in_time, before, limit, stop), limit, stop);
            review.after = way_from(rules, position, limit, stop);
            if (review.after.status == Way::Status::Unknown) {
                review.after.moves = std::max(review.after.moves, review.before.moves);
            }
        }
        if (answer != Answer::Solved) {
            return;
        }
    }
    review.status = ExactReview::Status::Kept;
}

template <class Result>
std::optional<Result> unless_stopped(Result result, const std::stop_token& stop) {
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace

std::optional<Way> find_way(const Rules& rules, const Position& position, std::uint64_t limit,
                            const std::stop_token& stop) {
    require_exact(rules);
    return unless_stopped(way_from(rules, position, limit, stop), stop);
}

std::optional<ExactHint> exact_hint(const Game& game, const std::stop_token& stop) {
    require_exact(game.rules());
    const std::uint64_t limit = hint_solver_limit(game.rules().shape, game.position());
    ExactHint hint{way_from(game.rules(), game.position(), limit, stop)};
    if (hint.way.status == Way::Status::OutOfReach) {
        hint.last_chance = find_last_chance(game, limit, stop);
    }
    return unless_stopped(std::move(hint), stop);
}

std::optional<ExactReview> exact_review(const Game& game, std::uint64_t limit,
                                        const std::stop_token& stop) {
    require_exact(game.rules());
    ExactReview review{.best = way_from(game.rules(), game.position_after(0), limit, stop)};
    if (review.best.status == Way::Status::OutOfReach) {
        review.status = ExactReview::Status::NoWay;
        return unless_stopped(std::move(review), stop);
    }
    if (review.best.status != Way::Status::Unknown) {
        follow_shortest_way(game, limit, stop, review);
    }
    if (review.after.status == Way::Status::OutOfReach) {
        review.last_chance = LastChance{review.ply, true};
    } else if (review.status != ExactReview::Status::Kept &&
               solve(game.rules(), game.position(), limit, stop).status == Answer::NoSolution) {
        review.last_chance = find_last_chance(game, limit, stop);
    }
    return unless_stopped(std::move(review), stop);
}

}  // namespace cube2048

#include "engine/coach/teaching/move_grader.hpp"

#include <algorithm>

#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/moves/new_tiles.hpp"
#include "engine/coach/search/nearest_merge.hpp"

namespace cube2048::coach {
namespace {

/// The least loss of each grade after Best.
constexpr std::array grade_bars{0.05F, 0.5F, 1.0F, 2.0F};
/// The loss of a move that puts the goal out of reach.
constexpr float goal_thrown_away = 4;

/// A position is lost if the best play is this unlikely to outlast so many moves.
constexpr double slim_chance = 0.25;
constexpr int last_moves = 3;
constexpr int guesses_at_the_end = 4;

/// The chance that a move is left after `moves` more, or any figure from `enough` up.
double chance_to_last(const Mover& mover, const Position& position, int moves, double enough) {
    if (empty_cells(mover.shape(), position.board) >= std::max(1, moves)) {
        return 1;
    }
    double best = 0;
    for (const Step* step : mover.legal_steps(position.board)) {
        if (moves == 0) {
            return 1;
        }
        Position moved = position;
        mover.make(*step, moved.board);
        moved.deck.next = no_tile;
        double total = 0;
        for (int guess = 0; guess < guesses_at_the_end; ++guess) {
            Position dealt = moved;
            deal_guess(mover, position, *step, {guess, guesses_at_the_end}, dealt.board);
            total += chance_to_last(mover, dealt, moves - 1, 1);
        }
        best = std::max(best, total / guesses_at_the_end);
        if (best >= enough) {
            break;
        }
    }
    return best;
}

bool is_doomed(const Mover& mover, const Position& position) {
    return mover.rules().spawn != Spawn::None &&
           chance_to_last(mover, position, last_moves, slim_chance) < slim_chance;
}

}  // namespace

Grade grade_of(float loss) {
    return all_grades[std::ranges::upper_bound(grade_bars, loss) - grade_bars.begin()];
}

bool is_reassembling(const Rules& rules, const Position& position) {
    return is_scramble(rules) && !is_won(rules, position);
}

MoveGrader::MoveGrader(const Rules& rules)
    : mover_(rules), search_(make_search(mover_)), closeness_(rules.shape) {}

Comparison MoveGrader::compare_by_solver(const Position& position, const Advice& best,
                                         const Step& tried, std::uint64_t limit,
                                         const std::stop_token& stop) const {
    Comparison comparison{.tried = best, .best = best, .basis = Comparison::Basis::Solver};
    if (&step_of(best) == &tried) {
        return comparison;
    }
    comparison.tried = explain(mover_, position, {&tried});
    const Position after = mover_.after(position, tried);
    const SolverAdvice rest = ask_solver(rules(), after, limit, stop);
    if (rest.lost) {
        comparison.tried.reason = {Reason::Kind::GoalOutOfReach};
        comparison.loss = goal_thrown_away;
        return comparison;
    }
    const bool is_solved = rest.advice || is_won(rules(), after);
    if (is_solved) {
        comparison.tried.reason = {Reason::Kind::SolvesPuzzle, 1 + rest.at_least};
    }
    // A puzzle asks only for the goal within its limit. Elsewhere each move more is a loss of 1.
    if (!is_puzzle(rules())) {
        comparison.loss = static_cast<float>(std::max(0, 1 + rest.at_least - best.reason.count));
    }
    comparison.counts = is_solved || comparison.loss > 0;
    return comparison;
}

std::optional<Comparison> MoveGrader::compare_by_search(const Position& position, const Step& tried,
                                                        std::uint64_t nodes,
                                                        const std::stop_token& stop) const {
    // Among fittings no search can put a loss on a move.
    const bool can_estimate = position.fittings.empty();
    const std::optional<LossEstimate> estimate =
        can_estimate ? search_->estimate_loss(position, tried, nodes, stop)
                     : LossEstimate{choice_among_fittings(mover_, position)};
    if (!estimate) {
        return std::nullopt;
    }
    const Choice best =
        can_estimate ? towards_nearest_merge(mover_, position, estimate->best) : estimate->best;
    Comparison comparison{
        .tried = explain(mover_, position,
                         {.step = &tried, .nothing_can_merge = best.nothing_can_merge}),
        .best = explain(mover_, position, best),
        .counts = can_estimate && !best.nothing_can_merge && !is_doomed(mover_, position)};
    if (best.step == &tried) {
        comparison.tried = comparison.best;
    } else {
        comparison.loss = static_cast<float>(estimate->loss);
    }
    return comparison;
}

std::optional<Comparison> MoveGrader::compare(const Position& position, const SolverAdvice& solver,
                                              const Step& tried, GradingEffort effort,
                                              const std::stop_token& stop) const {
    std::optional<Comparison> comparison =
        solver.advice
            ? compare_by_solver(position, *solver.advice, tried, effort.solver_limit, stop)
            : compare_by_search(position, tried, effort.nodes, stop);
    if (!comparison || stop.stop_requested()) {
        return std::nullopt;
    }
    if (solver.lost) {
        comparison->basis = Comparison::Basis::SearchPastGoal;
    }
    if (solver.lost && is_puzzle(rules())) {
        comparison->tried.reason = comparison->best.reason = {Reason::Kind::GoalOutOfReach};
        comparison->counts = false;
    }
    if (!comparison->counts || mover_.legal_steps(position).size() == 1) {
        comparison->counts = false;
        comparison->loss = 0;
    }
    return comparison;
}

}  // namespace cube2048::coach

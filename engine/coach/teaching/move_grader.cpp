#include "engine/coach/teaching/move_grader.hpp"

#include <algorithm>

#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/moves/new_tiles.hpp"
#include "engine/coach/search/nearest_merge.hpp"
#include "engine/coach/solver/puzzle_hint.hpp"

namespace cube2048::coach {
namespace {

/// The least loss of each grade after Best.
constexpr std::array grade_bars{0.05F, 0.5F, 1.0F, 2.0F};
/// The loss of a move that makes a puzzle unsolvable.
constexpr float puzzle_thrown_away = 4;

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

/// The solver's word on a step, in a puzzle that `best` solves.
Comparison compare_in_puzzle(const Mover& mover, const Position& position, const Step& tried,
                             const Advice& best, const std::stop_token& stop) {
    Comparison comparison{explain(mover, position, {&tried}), best};
    const Position after = after_step(mover, position, tried);
    if (is_won(mover.rules(), after)) {
        comparison.tried.reason = {Reason::Kind::SolvesPuzzle, 1};
    } else if (const PuzzleHint rest = puzzle_hint(mover, after, stop); rest.advice) {
        comparison.tried.reason = {Reason::Kind::SolvesPuzzle, 1 + rest.advice->reason.count};
    } else if (rest.lost) {
        comparison.tried.reason = {Reason::Kind::GoalOutOfReach};
        comparison.loss = puzzle_thrown_away;
    }
    return comparison;
}

}  // namespace

Grade grade_of(float loss) {
    return all_grades[std::ranges::upper_bound(grade_bars, loss) - grade_bars.begin()];
}

Position after_step(const Mover& mover, Position position, const Step& step) {
    const Advice spelt = mover.spell(position.hold, step);
    position.hold = spelt.hold;
    play_without_dealing(mover.rules(), position, spelt.move);
    return position;
}

bool is_reassembling(const Rules& rules, const Position& position) {
    return is_scramble(rules) && !is_won(rules, position);
}

MoveGrader::MoveGrader(const Rules& rules)
    : mover_(rules), search_(make_search(mover_)), closeness_(rules.shape) {}

std::optional<Comparison> MoveGrader::compare(const Position& position, const Step& tried,
                                              std::uint64_t nodes,
                                              const std::stop_token& stop) const {
    const bool is_forced = mover_.legal_steps(position.board).size() == 1;
    const PuzzleHint puzzle = puzzle_hint(mover_, position, stop);
    if (puzzle.advice) {
        Comparison comparison = compare_in_puzzle(mover_, position, tried, *puzzle.advice, stop);
        comparison.counts = !is_forced;
        if (&step_of(comparison.best) == &tried) {
            comparison.tried = comparison.best;
        }
        return stop.stop_requested() ? std::nullopt : std::optional(comparison);
    }
    const std::optional<LossEstimate> estimate =
        search_->estimate_loss(position, tried, nodes, stop);
    if (!estimate) {
        return std::nullopt;
    }
    const Choice best = towards_nearest_merge(mover_, position.board, estimate->best);
    Comparison comparison{
        explain(mover_, position, {.step = &tried, .nothing_can_merge = best.nothing_can_merge}),
        explain(mover_, position, best)};
    if (puzzle.lost) {
        comparison.tried.reason = comparison.best.reason = {Reason::Kind::GoalOutOfReach};
    }
    comparison.counts =
        !is_forced && !puzzle.lost && !best.nothing_can_merge && !is_doomed(mover_, position);
    if (best.step == &tried) {
        comparison.tried = comparison.best;
    } else if (comparison.counts) {
        comparison.loss = static_cast<float>(estimate->loss);
    }
    return comparison;
}

}  // namespace cube2048::coach

#include "engine/coach/examiner.hpp"

#include <algorithm>

#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/headway.hpp"
#include "engine/coach/new_tiles.hpp"
#include "engine/coach/puzzle_hint.hpp"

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
Ruling puzzle_ruling(const Mover& mover, const Position& position, const Step& tried,
                     const Advice& best, const std::stop_token& stop) {
    Ruling ruling{explain(mover, position, {&tried}), best};
    const Position after = after_step(mover, position, tried);
    if (is_won(mover.rules(), after)) {
        ruling.tried.reason = {Reason::Kind::SolvesPuzzle, 1};
    } else if (const PuzzleHint rest = puzzle_hint(mover, after, stop); rest.advice) {
        ruling.tried.reason = {Reason::Kind::SolvesPuzzle, 1 + rest.advice->reason.count};
    } else if (rest.lost) {
        ruling.tried.reason = {Reason::Kind::GoalOutOfReach};
        ruling.loss = puzzle_thrown_away;
    }
    return ruling;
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

Examiner::Examiner(const Rules& rules)
    : mover_(rules), search_(make_search(mover_)), closeness_(rules.shape) {}

std::optional<Ruling> Examiner::rule(const Position& position, const Step& tried,
                                     std::uint64_t nodes, const std::stop_token& stop) const {
    const bool is_forced = mover_.legal_steps(position.board).size() == 1;
    const PuzzleHint puzzle = puzzle_hint(mover_, position, stop);
    if (puzzle.advice) {
        Ruling ruling = puzzle_ruling(mover_, position, tried, *puzzle.advice, stop);
        ruling.counts = !is_forced;
        if (&step_of(ruling.best) == &tried) {
            ruling.tried = ruling.best;
        }
        return stop.stop_requested() ? std::nullopt : std::optional(ruling);
    }
    const std::optional<Judgement> judgement = search_->judge(position, tried, nodes, stop);
    if (!judgement) {
        return std::nullopt;
    }
    const Choice best = with_headway(mover_, position.board, judgement->best);
    Ruling ruling{explain(mover_, position, {.step = &tried, .futile = best.futile}),
                  explain(mover_, position, best)};
    if (puzzle.lost) {
        ruling.tried.reason = ruling.best.reason = {Reason::Kind::GoalOutOfReach};
    }
    ruling.counts = !is_forced && !puzzle.lost && !best.futile && !is_doomed(mover_, position);
    if (best.step == &tried) {
        ruling.tried = ruling.best;
    } else if (ruling.counts) {
        ruling.loss = static_cast<float>(judgement->loss);
    }
    return ruling;
}

}  // namespace cube2048::coach

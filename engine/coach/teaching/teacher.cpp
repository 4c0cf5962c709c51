#include "cube2048/teacher.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "cube2048/solver.hpp"
#include "engine/coach/teaching/move_grader.hpp"

namespace cube2048 {
namespace {

bool allows(const Rules& rules, Position position, Move move) {
    return !move.is_turn() && !play_without_dealing(rules, position, move);
}

/// The coach's own move, then by loss, then by the length of a solution. Moves that the solver
/// left open come after those that it knows of.
auto place_in_ranking(const coach::MoveGrader& grader, const coach::Comparison& comparison) {
    const coach::Step& step = grader.step_of(comparison.tried);
    const Reason reason = comparison.tried.reason;
    return std::tuple(
        &step != &grader.step_of(comparison.best), !comparison.counts, comparison.loss,
        reason.kind == Reason::Kind::SolvesPuzzle ? reason.count : INT32_MAX, step.index);
}

}  // namespace

struct Teacher::Parts {
    explicit Parts(const Rules& rules) : grader(rules) {}

    coach::SolverAdvice ask_solver(const Position& position, const std::stop_token& stop) const {
        return coach::ask_solver(grader.rules(), position, effort(position).solver_limit, stop);
    }

    /// That of the `strong` coach's hints.
    coach::GradingEffort effort(const Position& position) const {
        return {grader.search().nodes_for(Level::Strong),
                hint_solver_limit(grader.rules().shape, position)};
    }

    coach::MoveGrader grader;
};

Teacher::Teacher(const Rules& rules) : parts_(std::make_shared<const Parts>(rules)) {}

Plan Teacher::plan(const Position& position, const Advice& advice) const {
    const Rules& rules = parts_->grader.rules();
    Position turned = position;
    const bool can_turn = std::ranges::all_of(advice.turns, [&](Move turn) {
        return turn.is_turn() && !play_without_dealing(rules, turned, turn);
    });
    if (!can_turn || turned.hold != advice.hold || !allows(rules, turned, advice.move)) {
        throw std::invalid_argument("this advice cannot be followed in this position");
    }
    return make_plan(parts_->grader, position, advice);
}

std::vector<RankedMove> Teacher::best_moves(const Position& position, int count,
                                            const std::stop_token& stop) const {
    const coach::MoveGrader& grader = parts_->grader;
    const coach::Mover& mover = grader.mover();
    if (!mover.can_move(position)) {
        return {};
    }
    const coach::SolverAdvice solver = parts_->ask_solver(position, stop);
    if (solver.advice && count == 1) {
        return {{*solver.advice, make_plan(grader, position, *solver.advice)}};
    }
    std::vector<coach::Comparison> comparisons;
    for (const coach::Step* step : mover.legal_steps(position)) {
        std::optional<coach::Comparison> comparison =
            grader.compare(position, solver, *step, parts_->effort(position), stop);
        if (!comparison) {
            return {};
        }
        if (count == 1) {
            // Every comparison names the coach's move, so a hint need not wait for the others.
            return {{comparison->best, make_plan(grader, position, comparison->best)}};
        }
        comparisons.push_back(std::move(*comparison));
    }
    std::ranges::sort(comparisons, {}, [&](const coach::Comparison& comparison) {
        return place_in_ranking(grader, comparison);
    });

    std::vector<RankedMove> ranked;
    std::vector<std::pair<Board, Fittings>> reached;
    for (const coach::Comparison& comparison : comparisons) {
        const Position after = mover.after(position, grader.step_of(comparison.tried));
        const std::pair board(after.board, after.fittings);
        if (std::ssize(ranked) < count && std::ranges::find(reached, board) == reached.end()) {
            const Advice& advice = ranked.empty() ? comparison.best : comparison.tried;
            ranked.push_back({advice, make_plan(grader, position, advice), comparison.loss,
                              coach::grade_of(comparison.loss)});
            reached.push_back(board);
        }
    }
    return ranked;
}

std::optional<Verdict> Teacher::judge(const Position& position, Move move,
                                      const std::stop_token& stop) const {
    const coach::MoveGrader& grader = parts_->grader;
    if (!allows(grader.rules(), position, move)) {
        return std::nullopt;
    }
    const auto comparison =
        grader.compare(position, parts_->ask_solver(position, stop),
                       grader.mover().step_of(position.hold, move), parts_->effort(position), stop);
    return comparison ? std::optional(make_verdict(grader, position, *comparison)) : std::nullopt;
}

}  // namespace cube2048

#include "engine/coach/solver/puzzle_hint.hpp"

#include <algorithm>

#include "cube2048/solver.hpp"

namespace cube2048::coach {

PuzzleHint puzzle_hint(const Mover& mover, const Position& position, const std::stop_token& stop) {
    const Rules& rules = mover.rules();
    if (!is_puzzle(rules) || is_won(rules, position)) {
        return {};
    }
    const Solution solution = solve(rules, position, hint_solver_limit(rules.shape), stop);
    if (solution.status != Solution::Status::Solved) {
        return {.lost = solution.status == Solution::Status::NoSolution};
    }
    const auto move = std::ranges::find_if_not(solution.tokens, &Move::is_turn);
    Advice advice{.turns = {solution.tokens.begin(), move},
                  .move = *move,
                  .hold = position.hold,
                  .reason = {Reason::Kind::SolvesPuzzle, solution.length},
                  .nodes = solution.positions};
    for (const Move turn : advice.turns) {
        advice.hold = advice.hold.after(turn);
    }
    return {.advice = std::move(advice)};
}

}  // namespace cube2048::coach

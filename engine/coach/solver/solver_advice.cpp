#include "engine/coach/solver/solver_advice.hpp"

#include <algorithm>

#include "cube2048/solver.hpp"

namespace cube2048 {

std::uint64_t hint_solver_limit(Shape shape, const Position& position) {
    // A position takes time in step with its tiles, once they are many.
    constexpr int few_tiles = 12;
    constexpr std::uint64_t with_few_tiles = 150'000;
    const int tiles = shape.cell_count() - free_cells(shape, position);
    return with_few_tiles * few_tiles / std::max(tiles, few_tiles);
}

coach::SolverAdvice coach::ask_solver(const Rules& rules, const Position& position,
                                      std::uint64_t limit, const std::stop_token& stop) {
    if (!is_exact(rules) || is_won(rules, position)) {
        return {};
    }
    const Solution solution = solve(rules, position, limit, stop);
    if (solution.status != Solution::Status::Solved) {
        return {.lost = solution.status == Solution::Status::NoSolution,
                .at_least = solution.length};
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
    return {.advice = std::move(advice), .at_least = solution.length};
}

}  // namespace cube2048

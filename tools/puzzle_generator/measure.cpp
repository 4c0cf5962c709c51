#include "tools/puzzle_generator/measure.hpp"

#include <cmath>

#include "cube2048/solver.hpp"
#include "tools/puzzle_generator/ideas.hpp"

namespace cube2048::puzzles {
namespace {

/// How much a move tempts a player who looks one move ahead. A move that changes nothing does not.
int appeal(const coach::Mover& mover, const Board& board, int waiting, const coach::Step& step) {
    constexpr int of_a_merge = 16;
    constexpr int of_a_set_up = 4;
    Board after = board;
    if (const int merges = mover.make(step, after).merges; merges > 0) {
        return of_a_merge * merges;
    }
    if (after == board) {
        return 0;
    }
    return most_merges(mover, after) > waiting ? of_a_set_up : 1;
}

/// That a player who draws each move by its appeal plays a shortest solution.
double chance_to_solve(const coach::Mover& mover, std::span<const Waypoint> solutions) {
    std::vector<double> chances(solutions.size(), 1.0);
    for (std::size_t at = solutions.size(); at-- > 0;) {
        const auto& [board, ways] = solutions[at];
        if (ways.empty()) {
            continue;
        }
        const int waiting = most_merges(mover, board);
        double all = 0;
        for (const coach::Step* step : mover.legal_steps(board)) {
            all += appeal(mover, board, waiting, *step);
        }
        double good = 0;
        for (const Waypoint::Way way : ways) {
            good += appeal(mover, board, waiting, *way.step) * chances[way.to];
        }
        chances[at] = good / all;
    }
    return chances.front();
}

/// 100 points halve the chance. In whole tens.
int rating_of(double chance) {
    return 400 + 10 * static_cast<int>(std::lround(-10 * std::log2(chance)));
}

}  // namespace

std::optional<MeasuredPuzzle> measure(Rules rules) {
    const Position start = opening(rules);
    // Half the limit of a hint leaves room for the lines that a player strays into.
    Solution solution = solve(rules, start, hint_solver_limit(rules.shape, start) / 2);
    if (solution.status != Solution::Status::Solved || solution.length == 0) {
        return std::nullopt;
    }
    rules.move_limit = solution.length;
    const coach::Mover mover(rules);
    const std::vector<Waypoint> solutions = all_solutions(mover, start.board, solution.length);
    return MeasuredPuzzle{std::move(rules), std::move(solution.tokens),
                          needed_ideas(mover, solutions),
                          rating_of(chance_to_solve(mover, solutions))};
}

}  // namespace cube2048::puzzles

// Shortest ways to the goal when no tile is dealt. docs/solver.md has the whole method.
//
//   sparse_board, sparse_mover   A board as a list of its tiles, and moves on it.
//   lower_bound                  How many moves a board needs at least.
//   line_search, failure_table   Whether some line of one length reaches the goal.
//   reachability                 Whether any line does, where the boards are few.
//
// This file tries one length after another, so the first line that it finds is a shortest.
#include "cube2048/solver.hpp"

#include "engine/coach/solver/line_search.hpp"
#include "engine/coach/solver/reachability.hpp"

namespace cube2048 {
namespace {

using Status = Solution::Status;

/// It depends on the limit and not on the machine, since a smaller table changes how far a search
/// gets within its limit.
std::size_t memory_for(std::uint64_t limit) {
    return std::size_t{limit <= default_solver_limit ? 16U : 64U} << 20;
}

/// While boards are plenty, a length costs ten times the last on a cube and twice on a flat board.
bool is_running_short_of_boards(Shape shape, std::uint64_t last_cost, std::uint64_t cost) {
    return cost <= (shape.is_cube() ? 3 * last_cost : last_cost + last_cost / 4);
}

std::vector<Move> spell_out(const coach::Mover& mover, Hold hold,
                            const std::vector<const coach::Step*>& steps) {
    std::vector<Move> tokens;
    for (const coach::Step* step : steps) {
        const Advice advice = mover.spell(hold, *step);
        tokens.insert(tokens.end(), advice.turns.begin(), advice.turns.end());
        tokens.push_back(advice.move);
        hold = advice.hold;
    }
    return tokens;
}

}  // namespace

Solution solve(const Rules& rules, const Position& position, std::uint64_t limit,
               const std::stop_token& stop, const std::function<void(std::uint64_t)>& progress) {
    using coach::Reachability;
    const coach::Mover mover(rules);
    const coach::SparseMover sparse(mover);
    const coach::SparseBoard start(rules.shape, position.board, position.fittings);
    const std::size_t half_the_memory = memory_for(limit) / 2;
    coach::Budget budget(limit, stop, progress);
    coach::LineSearch search(mover, sparse, start, budget, half_the_memory);

    int length = search.lower_bound();
    if (length >= coach::MergeNeeds::unreachable) {
        return {};
    }
    const auto allowed = static_cast<int>(coach::moves_left(rules, position));
    Reachability reachability = Reachability::Unfinished;
    std::uint64_t last_cost = 0;
    std::uint64_t all_costs = 0;
    for (; length <= allowed; ++length) {
        const std::uint64_t before = budget.spent();
        const bool is_too_long = length > coach::LineSearch::longest;
        if (!is_too_long && search.find(length)) {
            return {Status::Solved, spell_out(mover, position.hold, search.line()), length,
                    budget.spent()};
        }
        if (is_too_long || budget.has_run_out()) {
            return {stop.stop_requested() ? Status::Stopped : Status::LimitReached,
                    {},
                    length,
                    budget.spent()};
        }
        // Longer searches would go on for ever where no line wins. Only a walk through all the
        // boards can show that, and it is worth trying once they run short.
        const std::uint64_t cost = budget.spent() - before;
        all_costs += cost;
        if (reachability == Reachability::Unfinished && length < allowed &&
            is_running_short_of_boards(rules.shape, last_cost, cost)) {
            reachability = walk_all_boards(mover.rules(), sparse, start, 2 * all_costs,
                                           half_the_memory, budget);
        }
        if (reachability == Reachability::Unreachable) {
            break;
        }
        last_cost = cost;
    }
    return {.status = Status::NoSolution, .length = length, .positions = budget.spent()};
}

}  // namespace cube2048

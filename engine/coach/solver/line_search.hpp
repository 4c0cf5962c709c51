#pragma once

#include <vector>

#include "engine/coach/solver/budget.hpp"
#include "engine/coach/solver/failure_table.hpp"
#include "engine/coach/solver/lower_bound.hpp"

namespace cube2048::coach {

/// A depth-first search for a line of a given length from one board. The movers and the budget
/// must outlive it.
class LineSearch {
public:
    static constexpr int longest = FailureTable::most_moves;

    LineSearch(const Mover& mover, const SparseMover& sparse, const SparseBoard& start,
               Budget& budget, std::size_t table_bytes);

    /// No line is shorter. It is `MergeNeeds::unreachable` or more if the tiles cannot make the
    /// goal.
    int lower_bound() const;

    /// Whether some line makes the goal in `length` moves. Every shorter length must have failed.
    /// It also gives false if the budget runs out.
    bool find(int length);

    /// After `find` has succeeded.
    std::vector<const Step*> line() const { return {line_.rbegin(), line_.rend()}; }

private:
    static constexpr int no_reserve = MergeNeeds::unreachable;

    BoardKey key_in_this_pass(const SparseBoard& board) const;
    bool search(SparseBoard* board, const MergeNeeds& needs, int left, StepSet needless);

    const Mover& mover_;
    const SparseMover& sparse_;
    Budget& budget_;
    MergeCounter merges_;
    Gathering gathering_;
    FailureTable failures_;
    /// The start, and the board after each move of the line being tried.
    std::vector<SparseBoard> boards_;
    MergeNeeds start_needs_;
    /// In a quick pass, a board that needs more moves than this keeps one of its spare ones back.
    int reserve_above_ = no_reserve;
    /// The last move first.
    std::vector<const Step*> line_;
};

}  // namespace cube2048::coach

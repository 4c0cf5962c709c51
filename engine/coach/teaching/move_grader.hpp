#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "cube2048/teacher.hpp"
#include "engine/coach/moves/closeness.hpp"
#include "engine/coach/search/search.hpp"
#include "engine/coach/solver/solver_advice.hpp"

// Teaching starts from one comparison of a move with the coach's. A `Verdict` adds the plans and
// the flaw that explain it, a `Review` grades every move of a game, and a `Debrief` adds the
// habits and merits that run through them.

namespace cube2048::coach {

/// A move that was tried, beside the coach's.
struct Comparison {
    enum class Basis : std::uint8_t {
        Search,
        /// The solver has a shortest way, which `best` starts.
        Solver,
        /// A search, where the solver has proven that the goal was out of reach already.
        SearchPastGoal,
    };

    Advice tried;
    Advice best;
    float loss = 0;
    /// Whether the choice mattered: it was not forced, and the game was neither lost nor settled.
    bool counts = true;
    Basis basis = Basis::Search;

    bool loses_goal() const {
        return basis == Basis::Solver && tried.reason.kind == Reason::Kind::GoalOutOfReach;
    }
};

/// How hard a grader thinks about one move.
struct GradingEffort {
    std::uint64_t nodes = 0;
    std::uint64_t solver_limit = 0;
};

Grade grade_of(float loss);

/// What reviews and lessons share: a coach's search, and the one way of putting a loss on a move.
class MoveGrader {
public:
    explicit MoveGrader(const Rules& rules);
    /// The search refers to the mover.
    MoveGrader(const MoveGrader&) = delete;
    MoveGrader& operator=(const MoveGrader&) = delete;

    const Mover& mover() const { return mover_; }
    const Rules& rules() const { return mover_.rules(); }
    const Search& search() const { return *search_; }
    const ClosenessTable& closeness() const { return closeness_; }

    const Step& step_of(const Advice& advice) const {
        return mover_.step_of(advice.hold, advice.move);
    }

    /// Of a legal step, given the solver's advice on the position. Nothing if it was stopped.
    std::optional<Comparison> compare(const Position& position, const SolverAdvice& solver,
                                      const Step& tried, GradingEffort effort,
                                      const std::stop_token& stop) const;

private:
    Comparison compare_by_solver(const Position& position, const Advice& best, const Step& tried,
                                 std::uint64_t limit, const std::stop_token& stop) const;
    std::optional<Comparison> compare_by_search(const Position& position, const Step& tried,
                                                std::uint64_t nodes,
                                                const std::stop_token& stop) const;

    Mover mover_;
    std::unique_ptr<Search> search_;
    ClosenessTable closeness_;
};

/// Whether the pieces of a Scramble are still to be put together.
bool is_reassembling(const Rules& rules, const Position& position);

/// The advice's move must be legal.
Plan make_plan(const MoveGrader& grader, const Position& position, const Advice& advice);

/// A comparison with its plans and its flaw.
Verdict make_verdict(const MoveGrader& grader, const Position& position,
                     const Comparison& comparison);

/// Takes back a reason that the player's next move has disproved.
void weigh_sequel(Verdict& verdict, const Events& next_move);

}  // namespace cube2048::coach

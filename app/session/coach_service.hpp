#pragma once

#include <cube2048/exact_coach.hpp>
#include <vector>

#include "app/progress/coach_moves.hpp"
#include "app/tasks/tasks.hpp"
#include "cube2048/coach.hpp"
#include "cube2048/habits.hpp"
#include "cube2048/par.hpp"
#include "cube2048/solver.hpp"

namespace cube2048 {

using CoachRuns = std::vector<progress::CoachMoves::Run>;

/// A hint where no tile is dealt.
struct ExactAdvice {
    ExactHint known;
    /// One move: the first of the shortest way, or else the coach's guess. None if none is
    /// possible.
    std::vector<RankedMove> best;
};

/// The coach's thinking, away from the frame. Requests are plain data, and not closures, because
/// a browser's worker shares no memory with the page.
class CoachService {
public:
    virtual ~CoachService() = default;

    /// The coach's next moves: at least one if any is possible, and at most `moves`.
    virtual Task<std::vector<Advice>> advise(const Rules& rules, const Position& position,
                                             int moves) = 0;
    /// Up to `count` moves with their plans, the coach's own first.
    virtual Task<std::vector<RankedMove>> best_moves(const Rules& rules, const Position& position,
                                                     int count) = 0;
    /// Of a slide or twist that the position allows.
    virtual Task<Verdict> judge(const Rules& rules, const Position& position, Move move) = 0;
    virtual Task<Solution> solve(const Rules& rules, const Position& position) = 0;
    /// Of the player's own moves.
    virtual Task<Debrief> review(const Game& game, const CoachRuns& left_out) = 0;
    /// These two need a game that `is_exact`.
    virtual Task<ExactAdvice> exact_hint(const Game& game) = 0;
    virtual Task<ExactReview> exact_review(const Game& game) = 0;
    virtual Task<Par> par(const Rules& rules) = 0;
    /// False if these rules want the learned weights, and the coach must do without them.
    virtual Task<bool> has_weights(const Rules& rules) = 0;
};

/// Thinks in this program's own tasks.
class LocalCoach : public CoachService {
public:
    /// A review uses this many threads; 0 asks for one a core.
    explicit LocalCoach(Tasks& tasks, unsigned review_threads = 1)
        : tasks_(tasks), review_threads_(review_threads) {}

    Task<std::vector<Advice>> advise(const Rules& rules, const Position& position,
                                     int moves) override;
    Task<std::vector<RankedMove>> best_moves(const Rules& rules, const Position& position,
                                             int count) override;
    Task<Verdict> judge(const Rules& rules, const Position& position, Move move) override;
    Task<Solution> solve(const Rules& rules, const Position& position) override;
    Task<Debrief> review(const Game& game, const CoachRuns& left_out) override;
    Task<ExactAdvice> exact_hint(const Game& game) override;
    Task<ExactReview> exact_review(const Game& game) override;
    Task<Par> par(const Rules& rules) override;
    Task<bool> has_weights(const Rules& rules) override;

private:
    Tasks& tasks_;
    unsigned review_threads_;
};

}  // namespace cube2048

#pragma once

#include "app/session/coach_service.hpp"
#include "app/web/page.hpp"

namespace cube2048::web {

/// Sends each question to a Web Worker, where coach_main.cpp answers it.
class WorkerCoach : public CoachService {
public:
    explicit WorkerCoach(Page& page) : page_(page) {}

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
    Page& page_;
};

}  // namespace cube2048::web

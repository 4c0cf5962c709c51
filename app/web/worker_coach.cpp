#include "app/web/worker_coach.hpp"

#include "app/web/coach_wire.hpp"

namespace cube2048::web {
namespace {

using wire::Question;

/// Each has a worker of its own, so that no hint waits behind a long search.
constexpr const char* quick_lane = "advise";
constexpr const char* slow_lane = "study";
constexpr const char* par_lane = "par";

template <typename Answer, typename... Details>
Task<Answer> ask(Page& page, const char* lane, Question question, const Rules& rules,
                 const Details&... details) {
    const auto unpack = [](const Js& answer) {
        const auto bytes = answer.as<std::string>();
        std::string_view rest = bytes;
        return wire::take<Answer>(rest);
    };
    // Rules travel as a game with no moves.
    return page.request<Answer>(lane, unpack,
                                lend_bytes(wire::pack(question, Game(rules), details...)));
}

}  // namespace

Task<std::vector<Advice>> WorkerCoach::advise(const Rules& rules, const Position& position,
                                              int moves) {
    return ask<std::vector<Advice>>(page_, quick_lane, Question::Advise, rules, position, moves);
}

Task<std::vector<RankedMove>> WorkerCoach::best_moves(const Rules& rules, const Position& position,
                                                      int count) {
    return ask<std::vector<RankedMove>>(page_, quick_lane, Question::BestMoves, rules, position,
                                        count);
}

Task<Verdict> WorkerCoach::judge(const Rules& rules, const Position& position, Move move) {
    return ask<Verdict>(page_, quick_lane, Question::Judge, rules, position, move);
}

Task<Solution> WorkerCoach::solve(const Rules& rules, const Position& position) {
    return ask<Solution>(page_, slow_lane, Question::Solve, rules, position);
}

Task<Debrief> WorkerCoach::review(const Game& game, const CoachRuns& left_out) {
    return ask<Debrief>(page_, slow_lane, Question::Review, game.rules(), game, left_out);
}

Task<ExactAdvice> WorkerCoach::exact_hint(const Game& game) {
    return ask<ExactAdvice>(page_, quick_lane, Question::ExactHint, game.rules(), game);
}

Task<ExactReview> WorkerCoach::exact_review(const Game& game) {
    return ask<ExactReview>(page_, slow_lane, Question::ExactReview, game.rules(), game);
}

Task<Par> WorkerCoach::par(const Rules& rules) {
    return ask<Par>(page_, par_lane, Question::Par, rules);
}

Task<bool> WorkerCoach::has_weights(const Rules& rules) {
    return ask<bool>(page_, quick_lane, Question::HasWeights, rules);
}

}  // namespace cube2048::web

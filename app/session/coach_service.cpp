#include "app/session/coach_service.hpp"

#include <chrono>

#include "cube2048/flat_weights.hpp"

namespace cube2048 {
namespace {

/// Flat out, the coach hands over what it has about once a frame.
constexpr std::chrono::milliseconds batch_time{14};

/// The coach sees one position at a time; only this loop deals the tiles between them.
std::vector<Advice> play_ahead(const Rules& rules, Position position, int moves,
                               const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + batch_time;
    const Coach coach(rules);
    std::vector<Advice> line;
    while (const auto advice = coach.advise(position, Level::Strong, stop)) {
        line.push_back(*advice);
        const bool had_won = is_won(rules, position);
        position.hold = advice->hold;
        play(rules, position, advice->move);
        if (std::ssize(line) == moves || is_won(rules, position) != had_won ||
            std::chrono::steady_clock::now() >= deadline) {
            break;
        }
    }
    return line;
}

}  // namespace

// A search gives nothing only when it was cancelled, and then nobody takes what `value` throws.

Task<std::vector<Advice>> LocalCoach::advise(const Rules& rules, const Position& position,
                                             int moves) {
    return tasks_.start([rules, position, moves](TaskControl& control) {
        return play_ahead(rules, position, moves, control.stop_token());
    });
}

Task<std::vector<RankedMove>> LocalCoach::best_moves(const Rules& rules, const Position& position,
                                                     int count) {
    return tasks_.start([rules, position, count](TaskControl& control) {
        return Teacher(rules).best_moves(position, count, control.stop_token());
    });
}

Task<Verdict> LocalCoach::judge(const Rules& rules, const Position& position, Move move) {
    return tasks_.start([rules, position, move](TaskControl& control) {
        return Teacher(rules).judge(position, move, control.stop_token()).value();
    });
}

Task<Solution> LocalCoach::solve(const Rules& rules, const Position& position) {
    return tasks_.start([rules, position](TaskControl& control) {
        return cube2048::solve(rules, position, default_solver_limit, control.stop_token());
    });
}

Task<Debrief> LocalCoach::review(const Game& game, const CoachRuns& left_out) {
    return tasks_.start([game, coach_moves = progress::CoachMoves(left_out),
                         threads = review_threads_](TaskControl& control) {
        const auto report = [&](std::uint64_t done, std::uint64_t total) {
            control.report(done, total);
        };
        const auto is_own = [&](std::uint32_t ply) { return !coach_moves.contains(ply); };
        return debrief_of_moves(game, is_own, report, control.stop_token(), threads).value();
    });
}

Task<ExactAdvice> LocalCoach::exact_hint(const Game& game) {
    return tasks_.start([game](TaskControl& control) {
        return ExactAdvice{
            cube2048::exact_hint(game, control.stop_token()).value(),
            Teacher(game.rules()).best_moves(game.position(), 1, control.stop_token())};
    });
}

Task<ExactReview> LocalCoach::exact_review(const Game& game) {
    return tasks_.start([game](TaskControl& control) {
        return cube2048::exact_review(game, review_solver_limit, control.stop_token()).value();
    });
}

Task<bool> LocalCoach::has_weights(const Rules& rules) {
    return tasks_.start([rules](TaskControl&) {
        return !wants_flat_weights(rules) || load_flat_weights() == FlatWeights::Ready;
    });
}

Task<Par> LocalCoach::par(const Rules& rules) {
    return tasks_.start(
        [rules](TaskControl& control) { return find_par(rules, control.stop_token()).value(); });
}

}  // namespace cube2048

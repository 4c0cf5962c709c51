#include "app/session/coach_service.hpp"

#include <chrono>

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

Task<std::vector<Advice>> LocalCoach::advise(const Rules& rules, const Position& position,
                                             int moves) {
    return tasks_.start([rules, position, moves](TaskControl& control) {
        return play_ahead(rules, position, moves, control.stop_token());
    });
}

Task<Review> LocalCoach::review(const Game& game) {
    return tasks_.start([game, threads = review_threads_](TaskControl& control) {
        const auto report = [&](std::uint64_t done, std::uint64_t total) {
            control.report(done, total);
        };
        // A review is empty only when it was cancelled, and then nobody reads it.
        return cube2048::review(game, report, control.stop_token(), threads).value_or(Review());
    });
}

Task<Par> LocalCoach::par(const Rules& rules) {
    return tasks_.start([rules](TaskControl& control) {
        return find_par(rules, control.stop_token()).value_or(Par());
    });
}

}  // namespace cube2048

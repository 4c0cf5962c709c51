#pragma once

#include <vector>

#include "app/tasks/tasks.hpp"
#include "cube2048/coach.hpp"
#include "cube2048/par.hpp"
#include "cube2048/review.hpp"

namespace cube2048 {

/// The coach's thinking, away from the frame. Requests are plain data, and not closures, because
/// a browser's worker shares no memory with the page.
class CoachService {
public:
    virtual ~CoachService() = default;

    /// The coach's next moves: at least one if any is possible, and at most `moves`.
    virtual Task<std::vector<Advice>> advise(const Rules& rules, const Position& position,
                                             int moves) = 0;
    virtual Task<Review> review(const Game& game) = 0;
    virtual Task<Par> par(const Rules& rules) = 0;
};

/// Thinks in this program's own tasks.
class LocalCoach : public CoachService {
public:
    /// A review uses this many threads; 0 asks for one a core.
    explicit LocalCoach(Tasks& tasks, unsigned review_threads = 1)
        : tasks_(tasks), review_threads_(review_threads) {}

    Task<std::vector<Advice>> advise(const Rules& rules, const Position& position,
                                     int moves) override;
    Task<Review> review(const Game& game) override;
    Task<Par> par(const Rules& rules) override;

private:
    Tasks& tasks_;
    unsigned review_threads_;
};

}  // namespace cube2048

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "cube2048/teacher.hpp"
#include "engine/coach/closeness.hpp"
#include "engine/coach/search.hpp"

namespace cube2048::coach {

/// A move that was tried, beside the coach's.
struct Ruling {
    Advice tried;
    Advice best;
    float loss = 0;
    /// Whether the choice mattered: it was not forced, and the game was neither lost nor settled.
    bool counts = true;
};

Grade grade_of(float loss);

/// What reviews and lessons share: a coach's search, and the one way of putting a loss on a move.
class Examiner {
public:
    explicit Examiner(const Rules& rules);
    /// The search refers to the mover.
    Examiner(const Examiner&) = delete;
    Examiner& operator=(const Examiner&) = delete;

    const Mover& mover() const { return mover_; }
    const Rules& rules() const { return mover_.rules(); }
    const Search& search() const { return *search_; }
    const ClosenessTable& closeness() const { return closeness_; }

    const Step& step_of(const Advice& advice) const {
        return mover_.step_of(advice.hold, advice.move);
    }

    /// Of a legal step. Nothing if it was stopped.
    std::optional<Ruling> rule(const Position& position, const Step& tried, std::uint64_t nodes,
                               const std::stop_token& stop) const;

private:
    Mover mover_;
    std::unique_ptr<Search> search_;
    ClosenessTable closeness_;
};

/// The position after a legal step and the turns that it needs, with no new tile.
Position after_step(const Mover& mover, Position position, const Step& step);

/// Whether the pieces of a Scramble are still to be put together.
bool is_reassembling(const Rules& rules, const Position& position);

/// The advice's move must be legal.
cube2048::Plan make_plan(const Examiner& examiner, const Position& position, const Advice& advice);

/// A ruling with its plans and its flaw.
Verdict make_verdict(const Examiner& examiner, const Position& position, const Ruling& ruling);

}  // namespace cube2048::coach

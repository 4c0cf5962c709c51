#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "cube2048/plan.hpp"
#include "cube2048/review.hpp"

namespace cube2048 {

struct RankedMove {
    Advice advice;
    Plan plan;
    /// Against the coach's move, as a review counts it.
    float loss = 0;
    Grade grade = Grade::Best;

    friend bool operator==(const RankedMove&, const RankedMove&) = default;
};

/// A fact that tells against a move, beside the coach's. It takes no account of new tiles.
struct Flaw {
    enum class Kind : std::uint8_t {
        /// The move is about as good as the coach's.
        None,
        /// The puzzle could be solved before the move, and cannot after it.
        LosesPuzzle,
        /// It takes the largest tile out of its corner, where the coach's move leaves it.
        LeavesCorner,
        /// One slide could merge the two `tiles`, and after the move none can.
        PartsPair,
        /// The coach's move merges the two `tiles`, and this one merges nothing as large.
        MissesMerge,
        /// It makes `count` merges, and the coach's move `better_count`.
        MergesFewer,
        /// The coach's move lets the next slide merge the two `tiles`, and this one does not.
        MissesLineUp,
        /// In a Scramble: it leaves two pieces, the `tiles`, harder to bring together.
        DrawsPiecesApart,
        /// It parts two large `tiles` that lie side by side, as the coach's move leaves them.
        SplitsLargeTiles,
        /// It merges nothing and leaves no more merges waiting. The coach's move is for `tiles`.
        GainsNothing,
        /// None of the above: the search only prefers the coach's move, which is for `tiles`.
        Weaker,
        /// The same, where any reason would mislead: the player went for such `tiles` too, or has
        /// two of them ready, or merged them next.
        Unexplained,
    };

    Kind kind = Kind::None;
    /// As they stand before the move, in body cells.
    std::vector<Tile> tiles;
    int count = 0;
    int better_count = 0;

    friend bool operator==(const Flaw&, const Flaw&) = default;
};

/// A move beside the coach's. The turns of both start from the position's hold.
struct Verdict {
    RankedMove tried;
    RankedMove best;
    Flaw flaw;
    /// In a Scramble that is not yet won, or where the solver knows that the move makes the way
    /// longer: the loss as whole moves. Otherwise 0.
    int moves_lost = 0;

    /// Whether the move is about as good as the coach's.
    bool is_accepted() const { return tried.grade <= Grade::Good; }

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// Explains and compares moves. Like a coach, it never sees the seed, copies are cheap, and any
/// number of threads may ask one at once.
class Teacher {
public:
    /// Throws std::invalid_argument if the rules are out of range.
    explicit Teacher(const Rules& rules);

    /// Throws std::invalid_argument if the position does not allow the advice's move.
    Plan plan(const Position& position, const Advice& advice) const;

    /// Up to `count` moves that lead to different boards: the `strong` coach's, then by rising
    /// loss. None if no move is possible, or if the search was stopped.
    std::vector<RankedMove> best_moves(const Position& position, int count,
                                       const std::stop_token& stop = {}) const;

    /// Of a slide or twist in the position's hold. Nothing if it is refused, or if stopped.
    std::optional<Verdict> judge(const Position& position, Move move,
                                 const std::stop_token& stop = {}) const;

private:
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

}  // namespace cube2048

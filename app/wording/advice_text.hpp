#pragma once

#include <string>

#include "app/wording/translator.hpp"
#include "cube2048/plan.hpp"

namespace cube2048 {

/// In a puzzle that can no longer be solved, the only good advice is to undo.
inline bool advises_undo(const Advice& advice) {
    return advice.reason.kind == Reason::Kind::GoalOutOfReach;
}

/// Whether no move can gain anything, so that the advice's own means nothing.
inline bool is_futile(const Advice& advice) {
    return advises_undo(advice) || advice.reason.kind == Reason::Kind::NothingCanMerge;
}

/// A move as it looks to a player who holds the cube in some way.
struct SeenMove {
    /// The face that slides. A slide's direction is as that face lies in the net.
    Face face = Face::Front;
    Move move;

    friend bool operator==(SeenMove, SeenMove) = default;
};

/// The same physical move as `move` is in `made_in`, for a player in `hold`.
SeenMove as_seen(Move move, Hold made_in, Shape shape, Hold hold);

/// A slide or twist as a clause: "twist row 1 left".
std::string move_text(const Translator& tr, Move move, Shape shape);

/// The advice's move as a sentence, for a player in the given hold.
std::string action_text(const Translator& tr, const Advice& advice, Shape shape, Hold hold);

/// What to do and what it is for. `position` is the one that the plan was made for.
std::string advice_text(const Translator& tr, const Rules& rules, const Position& position,
                        const Advice& advice, const Plan& plan, Hold hold);

}  // namespace cube2048

#include <array>
#include <string>

#include "engine/coach/search/search.hpp"

namespace cube2048 {
namespace {

std::string counted(int count, const std::string& noun) {
    constexpr std::array words{"one", "two", "three", "four", "five", "six", "seven", "eight"};
    const bool has_word = count >= 1 && count <= std::ssize(words);
    return (has_word ? words[count - 1] : std::to_string(count)) + ' ' + noun +
           (count == 1 ? "" : "s");
}

Reason reason_among_fittings(const coach::Mover& mover, const Position& position,
                             const coach::Choice& choice) {
    const int merges = empty_cells(mover.shape(), mover.after(position, *choice.step).board) -
                       empty_cells(mover.shape(), position.board);
    if (merges > 0) {
        return {Reason::Kind::MergesNow, merges, choice.step->face};
    }
    const auto [later, face] = choice.first_merges;
    return later > 0 ? Reason{Reason::Kind::WorksTowardsMerges, later, face} : Reason();
}

Reason reason_for(const coach::Mover& mover, const Position& position,
                  const coach::Choice& choice) {
    if (choice.nothing_can_merge) {
        return {Reason::Kind::NothingCanMerge};
    }
    if (!position.fittings.empty()) {
        return reason_among_fittings(mover, position, choice);
    }
    const Board& before = position.board;
    Board after = before;
    if (const int merges = mover.make(*choice.step, after).merges; merges > 0) {
        return {Reason::Kind::MergesNow, merges, choice.step->face};
    }
    Reason reason;
    for (const Face face : all_faces) {
        const int waiting = mover.shape().has(face) ? mover.merges_waiting(after, face) : 0;
        if (waiting > reason.count && waiting > mover.merges_waiting(before, face)) {
            reason = {Reason::Kind::SetsUpMerges, waiting, face};
        }
    }
    if (choice.first_merges.merges > reason.count) {
        return {Reason::Kind::WorksTowardsMerges, choice.first_merges.merges,
                choice.first_merges.face};
    }
    return reason;
}

}  // namespace

Advice coach::explain(const Mover& mover, const Position& position, const Choice& choice) {
    Advice advice = mover.spell(position.hold, *choice.step);
    advice.reason = reason_for(mover, position, choice);
    advice.nodes = choice.nodes;
    return advice;
}

std::string describe(const Advice& advice, Shape shape) {
    constexpr std::array face_names{"top", "right", "front", "bottom", "left", "back"};
    const Reason reason = advice.reason;
    std::string merges = counted(reason.count, "merge");
    if (shape.is_cube()) {
        const std::string name = face_names[static_cast<int>(advice.hold.to_seen(reason.face))];
        merges += " on the " + name + " face";
    }
    switch (reason.kind) {
        case Reason::Kind::MergesNow: return "makes " + merges;
        case Reason::Kind::SetsUpMerges: return "sets up " + merges;
        case Reason::Kind::WorksTowardsMerges: return "works towards " + merges;
        case Reason::Kind::Repositions: return "leaves the tiles best placed";
        case Reason::Kind::SolvesPuzzle:
            return "reaches the goal in " + counted(reason.count, "move");
        case Reason::Kind::NothingCanMerge:
            return "cannot lead to a merge, and nor can any other move";
        case Reason::Kind::GoalOutOfReach:
            return "cannot reach the goal in the moves that are left";
    }
    return "";
}

}  // namespace cube2048

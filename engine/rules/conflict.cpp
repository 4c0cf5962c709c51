#include "engine/rules/conflict.hpp"

#include <utility>

namespace cube2048 {
namespace {

std::optional<Conflict> conflict_with_threes(const Rules& rules) {
    if (rules.merge == MergeRule::Chain) {
        return Conflict{"merge", msgid("merge must be pairs when tiles is threes")};
    }
    if (rules.merge_order == MergeOrder::Trailing) {
        return Conflict{"merge-order", msgid("merge-order must be leading when tiles is threes")};
    }
    if (rules.scramble != 0) {
        return Conflict{"scramble", msgid("scramble cannot be used when tiles is threes")};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Conflict> find_conflict(const Rules& rules) {
    if (rules.tiles == Tiles::Threes) {
        if (const std::optional<Conflict> conflict = conflict_with_threes(rules)) {
            return conflict;
        }
    }
    const int cells = rules.shape.cell_count();
    const bool is_set = !rules.start.empty();
    if (is_set && std::ssize(rules.start) != cells) {
        return Conflict{"start", start_misfit};
    }
    if (rules.opening < 0 || rules.opening > cells) {
        return Conflict{"opening", opening_misfit};
    }
    if (rules.scramble == 0) {
        if (!is_set && rules.opening == 0) {
            return Conflict{"opening",
                            msgid("opening must be 1 or more without scramble or start")};
        }
        return std::nullopt;
    }
    if (is_set) {
        return Conflict{"scramble", msgid("scramble cannot be used with start")};
    }
    if (rules.scramble < 2 || std::cmp_greater(rules.scramble, rules.most_pieces())) {
        return Conflict{"scramble", scramble_misfit};
    }
    if (rules.scramble > cells - rules.opening) {
        return Conflict{"scramble", msgid("scramble and opening together must fit on the board")};
    }
    return std::nullopt;
}

}  // namespace cube2048

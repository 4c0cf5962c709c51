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

/// What is wrong with the fitting of a cell that has one, if anything.
const char* fault_of_fitting(const Rules& rules, Cell cell) {
    if (cell.index >= rules.start.size()) {
        return msgid("stones, ice and bolts must be on cells of start");
    }
    if (rules.spawn != Spawn::None) {
        return msgid("spawn must be none with stones, ice or bolts");
    }
    if (rules.tiles != Tiles::Twos) {
        return msgid("tiles must be twos with stones, ice or bolts");
    }
    if (rules.merge != MergeRule::Pairs) {
        return msgid("merge must be pairs with stones, ice or bolts");
    }
    if (rules.merge_order != MergeOrder::Leading) {
        return msgid("merge-order must be leading with stones, ice or bolts");
    }
    const Fitting fitting = rules.fittings[cell];
    if (rules.start[cell.index] != no_tile) {
        return is_stone(fitting) ? msgid("a stone and a tile cannot share a cell") : nullptr;
    }
    return fitting == Fitting::Ice    ? ice_without_tile
           : fitting == Fitting::Bolt ? bolt_without_tile
                                      : nullptr;
}

std::optional<Conflict> conflict_with_fittings(const Rules& rules) {
    for (int i = 0; i < max_cells && !rules.fittings.empty(); ++i) {
        if (rules.fittings[Cell(i)] == Fitting::None) {
            continue;
        }
        if (const char* cause = fault_of_fitting(rules, Cell(i))) {
            return Conflict{"start", cause, i};
        }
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
    if (const std::optional<Conflict> conflict = conflict_with_fittings(rules)) {
        return conflict;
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

void suit_fittings(Rules& rules) {
    if (!rules.fittings.empty()) {
        rules.spawn = Spawn::None;
        rules.merge = MergeRule::Pairs;
        rules.merge_order = MergeOrder::Leading;
    }
}

}  // namespace cube2048

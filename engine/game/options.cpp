#include "cube2048/options.hpp"

#include <algorithm>

#include "cube2048/option_table.hpp"
#include "engine/game/grid.hpp"
#include "engine/game/text.hpp"
#include "engine/rules/conflict.hpp"

namespace cube2048 {
namespace {

void read_option(Rules& rules, std::string_view key, std::string_view value) {
    const RuleOption* option = find_option(key);
    if (option == nullptr) {
        throw OptionError(msgid("this key is unknown"));
    }
    option->read(rules,
                 key == "start" ? grid::plain_cells(value) : std::string(text::trimmed(value)));
}

/// Drops what the rules' tiles do not have.
void fit_to_tiles(Rules& rules) {
    rules.goal = std::clamp(rules.goal, least_goal(rules.tiles), largest_set_tile(rules.tiles));
    if (rules.tiles == Tiles::Threes) {
        rules.four_chance = default_four_chance(rules.shape);
        rules.merge = MergeRule::Pairs;
        rules.merge_order = MergeOrder::Leading;
        rules.scramble = 0;
    }
}

/// Throws OptionError with the key, which must outlive it.
void read_again(Rules& rules, std::string_view key, const std::optional<std::string>& value) {
    try {
        if (value) {
            read_option(rules, key, *value);
        }
    } catch (const OptionError& error) {
        throw OptionError(error.what(), key, error.cell());
    }
}

}  // namespace

const RuleOption* find_option(std::string_view key) {
    for (const RuleOption& option : rule_options()) {
        if (option.key == key) {
            return &option;
        }
    }
    return nullptr;
}

Rules with_option(Rules rules, std::string_view key, std::string_view value) {
    const Shape before = rules.shape;
    const Tiles tiles_before = rules.tiles;
    read_option(rules, key, value);
    if (key == "start") {
        suit_fittings(rules);
    }
    fit_to_tiles(rules);
    if (key == "board" && rules.four_chance == default_four_chance(before)) {
        rules.four_chance = default_four_chance(rules.shape);
    }
    if (!rules.shape.is_cube()) {
        rules.twist_tiles = Rules().twist_tiles;
    }
    const int cells = rules.shape.cell_count();
    if (std::ssize(rules.start) != cells || rules.tiles != tiles_before ||
        (key == "scramble" && rules.scramble > 0)) {
        rules.start.clear();
    }
    Rules suited = rules;
    suit_fittings(suited);
    if (rules.start.empty() || rules.tiles != Tiles::Twos || suited != rules) {
        rules.fittings = {};
    }
    const auto pieces = static_cast<int>(
        std::min<std::uint64_t>(std::min(rules.scramble, cells), rules.most_pieces()));
    rules.scramble = pieces >= 2 && rules.start.empty() ? pieces : 0;
    rules.opening = std::clamp(rules.opening, rules.scramble > 0 ? 0 : 1, cells - rules.scramble);
    return rules;
}

bool RulesBuilder::knows(std::string_view key) { return find_option(key) != nullptr; }

void RulesBuilder::set_tile_values(std::string_view key, std::string_view value) {
    try {
        read_option(rules_, key, value);
    } catch (const OptionError& error) {
        if (tiles_given_) {
            throw;
        }
        Rules other = rules_;
        other.tiles = rules_.tiles == Tiles::Twos ? Tiles::Threes : Tiles::Twos;
        try {
            read_option(other, key, value);
        } catch (const OptionError&) {
            throw OptionError(error.what(), {}, error.cell());
        }
        // Its length decides the board.
        rules_.start = other.start;
    }
    (key == "goal" ? goal_ : start_) = value;
}

void RulesBuilder::set(std::string_view key, std::string_view value) {
    if (key == "goal" || key == "start") {
        set_tile_values(key, value);
    } else {
        read_option(rules_, key, value);
    }
    tiles_given_ = tiles_given_ || key == "tiles";
    odds_given_ = odds_given_ || key == "four-chance";
    board_given_ = board_given_ || key == "board";
    const Shape before = rules_.shape;
    if (key == "start" && !board_given_) {
        rules_.shape = grid::shape_with(rules_.start.size()).value_or(Shape());
    }
    if ((key == "board" || rules_.shape != before) && !odds_given_) {
        rules_.four_chance = default_four_chance(rules_.shape);
    }
}

Rules RulesBuilder::build() const {
    Rules rules = rules_;
    read_again(rules, "goal", goal_);
    read_again(rules, "start", start_);
    if (const std::optional<Conflict> conflict = find_conflict(rules)) {
        throw OptionError(conflict->cause, conflict->key, conflict->cell);
    }
    return rules;
}

std::string cell_text(Tiles tiles, Rank rank, Fitting fitting) {
    const std::string content = is_stone(fitting) ? "X"
                                : rank == no_tile ? "."
                                                  : std::to_string(value_of_tile(tiles, rank));
    return content + (is_bolted(fitting) ? "!" : fitting == Fitting::Ice ? "*" : "");
}

std::vector<Option> to_options(const Rules& rules) {
    std::vector<Option> options;
    for (const RuleOption& option : rule_options()) {
        std::string value = option.write(rules);
        if (!value.empty() && (option.written_when_default || value != option.write(Rules()))) {
            options.push_back({option.key, std::move(value)});
        }
    }
    return options;
}

}  // namespace cube2048

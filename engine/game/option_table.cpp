#include "cube2048/option_table.hpp"

#include <array>

#include "cube2048/options.hpp"
#include "engine/game/option_values.hpp"
#include "engine/game/text.hpp"
#include "engine/rules/conflict.hpp"

namespace cube2048 {
namespace {

using namespace option_values;
using Choices = std::vector<OptionChoice>;

/// One value of an enumeration. The default has no trait.
struct NamedValue {
    std::string_view value;
    const char* label;
    const char* trait = nullptr;
};
using NamedValues = std::span<const NamedValue>;

constexpr std::array tiles_values{
    NamedValue{"twos", msgid("Classic: 2, 4, 8, 16")},
    NamedValue{"threes", msgid("Trio: 1, 2, 3, 6"), msgid("Trio")},
};
constexpr std::array spawn_values{
    NamedValue{"anywhere", msgid("Anywhere")},
    NamedValue{"front", msgid("On the front face"), msgid("front tiles")},
    NamedValue{"none", msgid("Never"), msgid("no new tiles")},
};
constexpr std::array merge_values{
    NamedValue{"pairs", msgid("Pairs")},
    NamedValue{"chain", msgid("Chain"), msgid("chain")},
};
constexpr std::array order_values{
    NamedValue{"leading", msgid("Leading pair first")},
    NamedValue{"trailing", msgid("Trailing pair first"), msgid("trailing")},
};

template <typename T>
T required(const std::optional<T>& value, const char* cause) {
    if (!value) {
        throw OptionError(cause);
    }
    return *value;
}

template <typename Enum>
void read_named(Enum& option, std::string_view value, NamedValues values, const char* cause) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (text::spells(value, values[i].value)) {
            option = static_cast<Enum>(i);
            return;
        }
    }
    throw OptionError(cause);
}

template <typename Enum>
NamedValue named(Enum option, NamedValues values) {
    return values[static_cast<std::size_t>(option)];
}

Choices named_choices(NamedValues values) {
    Choices choices;
    for (const NamedValue& value : values) {
        choices.push_back({std::string(value.value), {value.label}});
    }
    return choices;
}

/// For an option that only powers of two have.
Choices unless_threes(const Rules& rules, Choices choices) {
    return rules.tiles == Tiles::Threes ? Choices() : std::move(choices);
}

std::optional<Phrase> trait_if(bool differs, const char* text, std::string argument = {}) {
    return differs ? std::optional(Phrase{text, std::move(argument)}) : std::nullopt;
}

std::optional<Phrase> named_trait(NamedValue value) {
    return trait_if(value.trait != nullptr, value.trait);
}

Choices number_choices(int least, int most, const char* unit = "") {
    Choices choices;
    for (int number = least; number <= most; ++number) {
        choices.push_back({std::to_string(number), {.argument = std::to_string(number) + unit}});
    }
    return choices;
}

Phrase shape_phrase(Shape shape) {
    return {shape.is_cube() ? msgid("Cube {0}×{0}×{0}") : msgid("Flat {0}×{0}"),
            std::to_string(shape.size)};
}

Choices shape_choices(const Rules& /*rules*/) {
    Choices choices;
    for (const Shape shape : all_shapes) {
        choices.push_back({shape_value(shape), shape_phrase(shape)});
    }
    return choices;
}

Choices goal_choices(const Rules& rules) {
    Choices choices;
    for (Rank goal = least_goal(rules.tiles); goal <= largest_set_tile(rules.tiles); ++goal) {
        choices.push_back({std::to_string(value_of_tile(rules.tiles, goal)),
                           {.argument = tile_label(rules.tiles, goal)}});
    }
    return choices;
}

Choices scramble_choices(const Rules& rules) {
    const int room = rules.shape.cell_count() - rules.opening;
    Choices choices =
        number_choices(2, static_cast<int>(std::min<std::uint64_t>(room, rules.most_pieces())));
    choices.insert(choices.begin(), {"0", {msgid("Off")}});
    return unless_threes(rules, std::move(choices));
}

constexpr std::array<RuleOption, 13> option_rows{{
    {.key = "board",
     .placeholder = "BOARD",
     .help = "cube2 to cube5, or flat3 to flat8",
     .label = msgid("Board"),
     .read =
         [](Rules& rules, std::string_view value) {
             rules.shape = required(to_shape(value),
                                    msgid("board must be cube 2 to cube 5, or flat 3 to flat 8"));
         },
     .write = [](const Rules& rules) { return shape_value(rules.shape); },
     .choices = shape_choices,
     .trait = [](const Rules& rules) { return std::optional(shape_phrase(rules.shape)); }},
    {.key = "tiles",
     .placeholder = "FAMILY",
     .help = "twos, or threes: 1 and 2 make 3, and a slide moves one cell",
     .label = msgid("Tiles"),
     .written_when_default = false,
     .read =
         [](Rules& rules, std::string_view value) {
             read_named(rules.tiles, value, tiles_values, msgid("tiles must be twos or threes"));
         },
     .write =
         [](const Rules& rules) { return std::string(named(rules.tiles, tiles_values).value); },
     .choices = [](const Rules&) { return named_choices(tiles_values); },
     .trait = [](const Rules& rules) { return named_trait(named(rules.tiles, tiles_values)); }},
    {.key = "seed",
     .placeholder = "N",
     .help = "Decides every new tile",
     .label = msgid("Game number"),
     .input = OptionInput::Text,
     .read =
         [](Rules& rules, std::string_view value) {
             rules.seed =
                 required(text::to_number(value),
                          msgid("seed must be a whole number from 0 to 18446744073709551615"));
         },
     .write = [](const Rules& rules) { return std::to_string(rules.seed); }},
    {.key = "four-chance",
     .placeholder = "PERCENT",
     .help = "How many new tiles are 4s",
     .label = msgid("Chance of a 4"),
     .input = OptionInput::Slider,
     .read =
         [](Rules& rules, std::string_view value) {
             rules.four_chance =
                 required(text::to_percent(value),
                          msgid("four-chance must be a whole number from 0 to 100"));
         },
     .write = [](const Rules& rules) { return std::to_string(rules.four_chance); },
     .choices =
         [](const Rules& rules) { return unless_threes(rules, number_choices(0, 100, "%")); },
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.tiles == Tiles::Twos &&
                                 rules.four_chance != default_four_chance(rules.shape),
                             msgid("fours at {}%"), std::to_string(rules.four_chance));
         }},
    {.key = "spawn",
     .placeholder = "WHERE",
     .help = "Where new tiles land: anywhere, front or none",
     .label = msgid("New tiles appear"),
     .read =
         [](Rules& rules, std::string_view value) {
             read_named(rules.spawn, value, spawn_values,
                        msgid("spawn must be anywhere, front or none"));
         },
     .write =
         [](const Rules& rules) { return std::string(named(rules.spawn, spawn_values).value); },
     .choices = [](const Rules&) { return named_choices(spawn_values); },
     .trait = [](const Rules& rules) { return named_trait(named(rules.spawn, spawn_values)); }},
    {.key = "twist-tiles",
     .placeholder = "N",
     .help = "New tiles after a twist, 0 to 3",
     .label = msgid("New tiles after a twist"),
     .read =
         [](Rules& rules, std::string_view value) {
             rules.twist_tiles = required(to_ranged(value, 0, max_twist_tiles),
                                          msgid("twist-tiles must be 0, 1, 2 or 3"));
         },
     .write = [](const Rules& rules) { return std::to_string(rules.twist_tiles); },
     .choices =
         [](const Rules& rules) {
             return rules.shape.is_cube() ? number_choices(0, max_twist_tiles) : Choices();
         },
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.twist_tiles != Rules().twist_tiles, msgid("{} a twist"),
                             std::to_string(rules.twist_tiles));
         }},
    {.key = "merge",
     .placeholder = "RULE",
     .help = "pairs or chain",
     .label = msgid("Merge rule"),
     .read =
         [](Rules& rules, std::string_view value) {
             read_named(rules.merge, value, merge_values, msgid("merge must be pairs or chain"));
         },
     .write =
         [](const Rules& rules) { return std::string(named(rules.merge, merge_values).value); },
     .choices =
         [](const Rules& rules) { return unless_threes(rules, named_choices(merge_values)); },
     .trait = [](const Rules& rules) { return named_trait(named(rules.merge, merge_values)); }},
    {.key = "merge-order",
     .placeholder = "ORDER",
     .help = "leading or trailing",
     .label = msgid("Merge order"),
     .read =
         [](Rules& rules, std::string_view value) {
             read_named(rules.merge_order, value, order_values,
                        msgid("merge-order must be leading or trailing"));
         },
     .write =
         [](const Rules& rules) {
             return std::string(named(rules.merge_order, order_values).value);
         },
     .choices =
         [](const Rules& rules) { return unless_threes(rules, named_choices(order_values)); },
     .trait =
         [](const Rules& rules) { return named_trait(named(rules.merge_order, order_values)); }},
    {.key = "goal",
     .placeholder = "TILE",
     .help = "The tile that wins",
     .label = msgid("Goal"),
     .read = [](Rules& rules, std::string_view value) { rules.goal = to_goal(rules.tiles, value); },
     .write =
         [](const Rules& rules) { return std::to_string(value_of_tile(rules.tiles, rules.goal)); },
     .choices = goal_choices,
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.goal != Rules().goal, msgid("goal {}"),
                             tile_label(rules.tiles, rules.goal));
         }},
    {.key = "move-limit",
     .placeholder = "N",
     .help = "End the game after this many moves",
     .label = msgid("Move limit"),
     .input = OptionInput::None,
     .read =
         [](Rules& rules, std::string_view value) {
             rules.move_limit =
                 required(to_ranged(value, 1, max_moves),
                          msgid("move-limit must be a whole number from 1 to 20000000"));
         },
     .write =
         [](const Rules& rules) {
             return rules.move_limit ? std::to_string(*rules.move_limit) : std::string();
         },
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.move_limit.has_value(), msgid("move limit {}"),
                             std::to_string(rules.move_limit.value_or(0)));
         }},
    {.key = "start",
     .placeholder = "CELLS",
     .help = "A set position: every cell in order, . for an empty one; X, 64* and 64! are a stone, "
             "ice and a bolt",
     .label = msgid("Set position"),
     .input = OptionInput::None,
     .read = read_start,
     .write = start_value,
     .trait =
         [](const Rules& rules) { return trait_if(!rules.start.empty(), msgid("set position")); }},
    {.key = "opening",
     .placeholder = "N",
     .help = "New tiles at the start",
     .label = msgid("Tiles at the start"),
     .written_when_default = false,
     .read =
         [](Rules& rules, std::string_view value) {
             rules.opening = required(to_ranged(value, 0, max_cells), opening_misfit);
         },
     .write = [](const Rules& rules) { return std::to_string(rules.opening); },
     .choices =
         [](const Rules& rules) {
             return number_choices(rules.scramble > 0 ? 0 : 1,
                                   rules.shape.cell_count() - rules.scramble);
         },
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.opening != usual_opening, msgid("{} at the start"),
                             std::to_string(rules.opening));
         }},
    {.key = "scramble",
     .placeholder = "N",
     .help = "Start with the goal tile broken into this many pieces",
     .label = msgid("Scramble pieces"),
     .written_when_default = false,
     .read =
         [](Rules& rules, std::string_view value) {
             rules.scramble = required(to_ranged(value, 0, INT32_MAX), scramble_misfit);
         },
     .write = [](const Rules& rules) { return std::to_string(rules.scramble); },
     .choices = scramble_choices,
     .trait =
         [](const Rules& rules) {
             return trait_if(rules.scramble > 0, msgid("{} pieces"),
                             std::to_string(rules.scramble));
         }},
}};

}  // namespace

std::span<const RuleOption> rule_options() { return option_rows; }

}  // namespace cube2048

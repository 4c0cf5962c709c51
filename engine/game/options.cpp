#include "cube2048/options.hpp"

#include <array>
#include <bit>
#include <span>

#include "cube2048/msgid.hpp"
#include "engine/game/text.hpp"

namespace cube2048 {
namespace {

constexpr std::array<std::string_view, 2> shape_names{"cube", "flat"};
constexpr std::array<std::string_view, 3> spawn_names{"anywhere", "front", "none"};
constexpr std::array<std::string_view, 2> merge_names{"pairs", "chain"};
constexpr std::array<std::string_view, 2> order_names{"leading", "trailing"};

template <typename T>
T required(const std::optional<T>& value, const char* cause) {
    if (!value) {
        throw OptionError(cause);
    }
    return *value;
}

template <typename Enum>
std::optional<Enum> named(std::string_view value, std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (text::spells(value, names[i])) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

template <typename Enum>
std::string name_of(Enum value, std::span<const std::string_view> names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

template <typename Number>
std::optional<Number> ranged(std::string_view value, std::uint64_t least, std::uint64_t most) {
    const auto number = text::to_number(value);
    return number && *number >= least && *number <= most
               ? std::optional(static_cast<Number>(*number))
               : std::nullopt;
}

std::optional<Rank> to_rank(std::string_view value, Rank least) {
    const auto number = ranged<std::uint64_t>(value, tile_value(least), tile_value(max_set_rank));
    return number && std::has_single_bit(*number)
               ? std::optional(static_cast<Rank>(std::countr_zero(*number)))
               : std::nullopt;
}

std::optional<Shape> to_shape(std::string_view value) {
    const std::size_t name_end = std::min(value.size(), shape_names[0].size());
    const auto kind = named<Shape::Kind>(value.substr(0, name_end), shape_names);
    const auto size = ranged<int>(text::trimmed(value.substr(name_end)), 0, Shape::max_flat);
    if (!kind || !size || !Shape{*kind, *size}.is_valid()) {
        return std::nullopt;
    }
    return Shape{*kind, *size};
}

constexpr const char* start_misfit = msgid("start must list every cell of the board exactly once");

std::vector<Rank> to_start(std::string_view value) {
    std::vector<Rank> ranks;
    for (const std::string_view cell : text::split(value, " /,;")) {
        ranks.push_back(cell == "." || cell == "0"
                            ? no_tile
                            : required(to_rank(cell, 1),
                                       msgid("each cell of start must be a dot, 0, or a power of "
                                             "two from 2 to 2^40")));
    }
    if (ranks.empty()) {
        throw OptionError(start_misfit);
    }
    return ranks;
}

std::string start_text(const Rules& rules) {
    std::string cells;
    for (std::size_t i = 0; i < rules.start.size(); ++i) {
        if (i > 0) {
            cells += i % rules.shape.face_cells() == 0 ? " / " : " ";
        }
        cells += rules.start[i] == no_tile ? "." : std::to_string(tile_value(rules.start[i]));
    }
    return cells;
}

/// How one option is read and written. Written as nothing, it is left out of the record.
struct OptionCodec {
    std::string_view key;
    void (*read)(Rules&, std::string_view);
    std::string (*write)(const Rules&);
};

constexpr std::array<OptionCodec, 10> option_codecs{{
    {"board",
     [](Rules& rules, std::string_view value) {
         rules.shape = required(to_shape(value),
                                msgid("board must be cube 2 to cube 5, or flat 3 to flat 8"));
     },
     [](const Rules& rules) {
         return name_of(rules.shape.kind, shape_names) + ' ' + std::to_string(rules.shape.size);
     }},
    {"seed",
     [](Rules& rules, std::string_view value) {
         rules.seed = required(text::to_number(value),
                               msgid("seed must be a whole number from 0 to 18446744073709551615"));
     },
     [](const Rules& rules) { return std::to_string(rules.seed); }},
    {"four-chance",
     [](Rules& rules, std::string_view value) {
         rules.four_chance = required(text::to_percent(value),
                                      msgid("four-chance must be a whole number from 0 to 100"));
     },
     [](const Rules& rules) { return std::to_string(rules.four_chance); }},
    {"spawn",
     [](Rules& rules, std::string_view value) {
         rules.spawn = required(named<Spawn>(value, spawn_names),
                                msgid("spawn must be anywhere, front or none"));
     },
     [](const Rules& rules) { return name_of(rules.spawn, spawn_names); }},
    {"twist-tiles",
     [](Rules& rules, std::string_view value) {
         rules.twist_tiles = required(ranged<int>(value, 0, max_twist_tiles),
                                      msgid("twist-tiles must be 0, 1, 2 or 3"));
     },
     [](const Rules& rules) { return std::to_string(rules.twist_tiles); }},
    {"merge",
     [](Rules& rules, std::string_view value) {
         rules.merge =
             required(named<MergeRule>(value, merge_names), msgid("merge must be pairs or chain"));
     },
     [](const Rules& rules) { return name_of(rules.merge, merge_names); }},
    {"merge-order",
     [](Rules& rules, std::string_view value) {
         rules.merge_order = required(named<MergeOrder>(value, order_names),
                                      msgid("merge-order must be leading or trailing"));
     },
     [](const Rules& rules) { return name_of(rules.merge_order, order_names); }},
    {"goal",
     [](Rules& rules, std::string_view value) {
         rules.goal = required(to_rank(value, min_goal),
                               msgid("goal must be a power of two from 4 to 2^40"));
     },
     [](const Rules& rules) { return std::to_string(tile_value(rules.goal)); }},
    {"move-limit",
     [](Rules& rules, std::string_view value) {
         rules.move_limit = required(ranged<std::uint32_t>(value, 1, max_moves),
                                     msgid("move-limit must be a whole number from 1 to 20000000"));
     },
     [](const Rules& rules) {
         return rules.move_limit ? std::to_string(*rules.move_limit) : std::string();
     }},
    {"start",
     [](Rules& rules, std::string_view value) {
         rules.start = text::spells(value, "none") ? std::vector<Rank>() : to_start(value);
     },
     start_text},
}};

const OptionCodec* find_codec(std::string_view key) {
    for (const OptionCodec& codec : option_codecs) {
        if (codec.key == key) {
            return &codec;
        }
    }
    return nullptr;
}

}  // namespace

bool RulesBuilder::knows(std::string_view key) { return find_codec(key) != nullptr; }

void RulesBuilder::set(std::string_view key, std::string_view value) {
    const OptionCodec* codec = find_codec(key);
    if (codec == nullptr) {
        throw OptionError(msgid("this key is unknown"));
    }
    codec->read(rules_, text::trimmed(value));
    odds_given_ = odds_given_ || key == "four-chance";
    if (key == "board" && !odds_given_) {
        rules_.four_chance = default_four_chance(rules_.shape);
    }
}

Rules RulesBuilder::build() const {
    if (!rules_.start.empty() && std::ssize(rules_.start) != rules_.shape.cell_count()) {
        throw OptionError(start_misfit);
    }
    return rules_;
}

std::vector<Option> to_options(const Rules& rules) {
    std::vector<Option> options;
    for (const OptionCodec& codec : option_codecs) {
        if (std::string value = codec.write(rules); !value.empty()) {
            options.push_back({codec.key, std::move(value)});
        }
    }
    return options;
}

}  // namespace cube2048

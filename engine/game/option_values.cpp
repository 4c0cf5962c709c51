#include "engine/game/option_values.hpp"

#include "cube2048/options.hpp"
#include "engine/game/text.hpp"
#include "engine/rules/conflict.hpp"

namespace cube2048::option_values {
namespace {

constexpr std::string_view kind_name(Shape shape) { return shape.is_cube() ? "cube" : "flat"; }

/// A tile from `least` up to the largest that may be set.
std::optional<Rank> to_tile(Tiles tiles, std::string_view value, Rank least) {
    const auto tile = tile_of_value(tiles, text::to_number(value).value_or(0));
    return tile && *tile >= least && *tile <= largest_set_tile(tiles) ? tile : std::nullopt;
}

}  // namespace

std::optional<std::uint32_t> to_ranged(std::string_view value, std::uint32_t least,
                                       std::uint32_t most) {
    const auto number = text::to_number(value);
    return number && *number >= least && *number <= most
               ? std::optional(static_cast<std::uint32_t>(*number))
               : std::nullopt;
}

Rank to_goal(Tiles tiles, std::string_view value) {
    const std::optional<Rank> goal = to_tile(tiles, value, least_goal(tiles));
    if (!goal) {
        throw OptionError(tiles == Tiles::Threes
                              ? msgid("goal must be 6, 12, 24 and so on up to 3×2^38")
                              : msgid("goal must be a power of two from 4 to 2^40"));
    }
    return *goal;
}

std::optional<Shape> to_shape(std::string_view value) {
    for (const Shape shape : all_shapes) {
        const std::string_view kind = kind_name(shape);
        if (text::spells(value.substr(0, kind.size()), kind) &&
            text::to_number(text::trimmed(value.substr(kind.size()))) ==
                static_cast<unsigned>(shape.size)) {
            return shape;
        }
    }
    return std::nullopt;
}

std::string shape_value(Shape shape) {
    return std::string(kind_name(shape)) + ' ' + std::to_string(shape.size);
}

std::vector<Rank> to_start(Tiles tiles, std::string_view value) {
    std::vector<Rank> ranks;
    for (const std::string_view cell : text::split(value, " /,;")) {
        const std::optional<Rank> tile =
            cell == "." || cell == "0" ? no_tile : to_tile(tiles, cell, 1);
        if (!tile) {
            throw OptionError(
                tiles == Tiles::Threes
                    ? msgid("each cell of start must be a dot, 0, 1, 2, or 3, 6, 12 and so on up "
                            "to 3×2^38")
                    : msgid(
                          "each cell of start must be a dot, 0, or a power of two from 2 to 2^40"));
        }
        ranks.push_back(*tile);
    }
    if (ranks.empty()) {
        throw OptionError(start_misfit);
    }
    return ranks;
}

std::string start_value(const Rules& rules) {
    std::string cells;
    for (std::size_t i = 0; i < rules.start.size(); ++i) {
        if (i > 0) {
            cells += i % rules.shape.face_cells() == 0 ? " / " : " ";
        }
        cells += rules.start[i] == no_tile
                     ? "."
                     : std::to_string(value_of_tile(rules.tiles, rules.start[i]));
    }
    return cells;
}

}  // namespace cube2048::option_values

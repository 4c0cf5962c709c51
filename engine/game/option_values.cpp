#include "engine/game/option_values.hpp"

#include "cube2048/options.hpp"
#include "engine/game/text.hpp"
#include "engine/rules/conflict.hpp"

namespace cube2048::option_values {
namespace {

constexpr std::string_view kind_name(Shape shape) { return shape.is_cube() ? "cube" : "flat"; }

}  // namespace

std::optional<std::uint32_t> to_ranged(std::string_view value, std::uint32_t least,
                                       std::uint32_t most) {
    const auto number = text::to_number(value);
    return number && *number >= least && *number <= most
               ? std::optional(static_cast<std::uint32_t>(*number))
               : std::nullopt;
}

std::optional<Rank> to_tile(std::string_view value, Rank least) {
    const auto tile = tile_of_value(Tiles::Twos, text::to_number(value).value_or(0));
    return tile && *tile >= least && *tile <= max_set_rank ? tile : std::nullopt;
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

std::vector<Rank> to_start(std::string_view value) {
    std::vector<Rank> ranks;
    for (const std::string_view cell : text::split(value, " /,;")) {
        const std::optional<Rank> tile = cell == "." || cell == "0" ? no_tile : to_tile(cell, 1);
        if (!tile) {
            throw OptionError(
                msgid("each cell of start must be a dot, 0, or a power of two from 2 to 2^40"));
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
        cells += rules.start[i] == no_tile ? "." : std::to_string(tile_value(rules.start[i]));
    }
    return cells;
}

}  // namespace cube2048::option_values

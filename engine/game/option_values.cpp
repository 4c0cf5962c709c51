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

struct SetCell {
    Rank rank = no_tile;
    Fitting fitting = Fitting::None;
};

SetCell to_set_cell(Tiles tiles, std::string_view word, int number) {
    const auto fault = [&](const char* cause) { return OptionError(cause, "start", number); };
    const auto [content, marks] = split_marks(word);
    if (marks.size() > 1) {
        throw fault(msgid("a cell may have only one mark, * for ice or ! for a bolt"));
    }
    const bool is_stone = text::spells(content, "x");
    if (is_stone && marks != "*") {
        return {.fitting = marks.empty() ? Fitting::Stone : Fitting::BoltedStone};
    }
    if (is_stone || content.empty() || content == "." || content == "0") {
        if (!marks.empty()) {
            throw fault(marks == "*" ? ice_without_tile : bolt_without_tile);
        }
        return {};
    }
    const std::optional<Rank> tile = to_tile(tiles, content, 1);
    if (!tile) {
        throw fault(
            tiles == Tiles::Threes
                ? msgid("each cell of start must be a dot, 0, 1, 2, or 3, 6, 12 and so on up "
                        "to 3×2^38")
                : msgid("each cell of start must be a dot, 0, or a power of two from 2 to 2^40"));
    }
    return {*tile, marks.empty() ? Fitting::None : marks == "*" ? Fitting::Ice : Fitting::Bolt};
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

MarkedCell split_marks(std::string_view cell) {
    const std::size_t length = cell.find_last_not_of("*!") + 1;
    return {cell.substr(0, length), cell.substr(length)};
}

void read_start(Rules& rules, std::string_view value) {
    std::vector<Rank> ranks;
    Fittings fittings;
    if (!text::spells(value, "none")) {
        for (const std::string_view word : text::split(value, " /,;")) {
            const auto number = static_cast<int>(ranks.size());
            const SetCell cell = to_set_cell(rules.tiles, word, number);
            ranks.push_back(cell.rank);
            // A longer list fits no board, and is refused once the board is known.
            if (number < max_cells) {
                fittings.set(Cell(number), cell.fitting);
            }
        }
        if (ranks.empty()) {
            throw OptionError(start_misfit);
        }
    }
    rules.start = std::move(ranks);
    rules.fittings = fittings;
}

std::string start_value(const Rules& rules) {
    std::string cells;
    for (std::size_t i = 0; i < rules.start.size(); ++i) {
        if (i > 0) {
            cells += i % rules.shape.face_cells() == 0 ? " / " : " ";
        }
        cells +=
            cell_text(rules.tiles, rules.start[i],
                      i < max_cells ? rules.fittings[Cell(static_cast<int>(i))] : Fitting::None);
    }
    return cells;
}

}  // namespace cube2048::option_values

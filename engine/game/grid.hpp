#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cube2048/board.hpp"

/// Positions as solvers and forums write them: in brackets, on lines, or between bars.
namespace cube2048::grid {

using Row = std::vector<std::string>;

/// A table's rule, such as `+----+----+` or `|:-:|:-:|`.
bool is_border(std::string_view line);
/// A line's words, with the usual marks for an empty cell as a dot. Between two bars, nothing at
/// all is an empty cell.
Row row_of(std::string_view line);
/// The flat board in 16 hexadecimal digits, each the exponent of a tile.
std::optional<Row> packed_cells(std::string_view word);

/// Whether a line holds nothing but cells and the signs around them.
bool is_row(std::string_view line);
/// The same, where cells may be stones, or be in ice or bolted.
bool is_row_with_fittings(std::string_view line);
/// The part of a line that begins a grid with no key before it. Empty if none does.
std::string_view first_row(std::string_view line);
bool is_as_wide(std::string_view line, std::string_view row);

/// The cells in order, as `start` has them in a clean record. A word that is no cell is kept, for
/// the option to refuse. Throws OptionError if the rows differ in length.
std::string plain_cells(std::string_view text);

/// No two boards have the same number of cells.
std::optional<Shape> shape_with(std::size_t cells);

}  // namespace cube2048::grid

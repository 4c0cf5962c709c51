#include "engine/game/grid.hpp"

#include <algorithm>
#include <vector>

#include "cube2048/msgid.hpp"
#include "cube2048/options.hpp"
#include "engine/game/option_values.hpp"
#include "engine/game/text.hpp"

namespace cube2048::grid {
namespace {

constexpr std::string_view between_cells = " \n,;/|[](){}\"'";
constexpr auto none = std::string_view::npos;

bool is_blank_cell(std::string_view word) {
    return word == "." || word == "-" || word == "_" || text::spells(word, "null");
}

/// With `128K` written out.
std::string plain_cell(std::string_view word) {
    if (is_blank_cell(word)) {
        return ".";
    }
    // NumPy prints 2. and Python 2.0.
    if (const std::size_t point = word.find('.');
        point != none && point > 0 && (word.substr(point) == "." || word.substr(point) == ".0")) {
        word = word.substr(0, point);
    }
    const std::size_t unit = std::string_view("kmgt").find(text::lower(word.back()));
    const auto number = text::to_number(word.substr(0, word.size() - 1));
    constexpr std::uint64_t most_in_a_unit = 1 << 20;
    return unit != none && number && *number <= most_in_a_unit
               ? std::to_string(*number << 10 * (unit + 1))
               : std::string(word);
}

bool is_plain_cell(std::string_view word) {
    return !word.empty() && (is_blank_cell(word) || text::to_number(plain_cell(word)));
}

void add_cells(Row& row, std::string_view words) {
    for (const std::string_view word : text::split(words, between_cells)) {
        const auto [content, marks] = option_values::split_marks(word);
        row.push_back((content.empty() ? "" : plain_cell(content)) + std::string(marks));
    }
}

std::vector<Row> rows_of(std::string_view grid) {
    std::vector<Row> rows;
    bool has_heading = false;
    // Brackets end rows where there are any, however the lines are broken.
    for (const std::string_view part : text::split(grid, grid.find(']') != none ? "]" : "\n")) {
        if (is_border(part)) {
            has_heading = has_heading || rows.size() == 1;
        } else if (Row row = row_of(part); !row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    // Markdown asks for a heading above a table, so people leave one blank.
    if (has_heading && rows.size() == rows.back().size() + 1 &&
        std::ranges::all_of(rows.front(), is_blank_cell)) {
        rows.erase(rows.begin());
    }
    return rows;
}

}  // namespace

bool is_border(std::string_view line) {
    return line.find_first_not_of("-=+|: ") == none &&
           (line.find("--") != none || line.find_first_of("=+:") != none);
}

Row row_of(std::string_view line) {
    Row row;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(line.find('|', start), line.size());
        const std::string_view field = line.substr(start, end - start);
        if (start > 0 && end < line.size() && text::trimmed(field).empty()) {
            row.emplace_back(".");
        }
        add_cells(row, field);
        start = end + 1;
    }
    return row;
}

std::optional<Row> packed_cells(std::string_view word) {
    constexpr std::string_view digits = "0123456789abcdef";
    const std::string plain =
        text::lowered(word.substr(text::spells(word.substr(0, 2), "0x") ? 2 : 0));
    if (plain.size() != digits.size() || plain.find_first_not_of(digits) != none) {
        return std::nullopt;
    }
    Row row;
    for (const char digit : plain) {
        row.push_back(digit == '0' ? "." : std::to_string(1 << digits.find(digit)));
    }
    return row;
}

bool is_row(std::string_view line) {
    return !line.empty() && (is_border(line) ||
                             std::ranges::all_of(text::split(line, between_cells), is_plain_cell));
}

bool is_row_with_fittings(std::string_view line) {
    const auto is_cell = [](std::string_view word) {
        const std::string_view content = option_values::split_marks(word).content;
        return is_plain_cell(content) || text::spells(content, "x");
    };
    return is_row(line) || std::ranges::all_of(text::split(line, between_cells), is_cell);
}

std::string_view first_row(std::string_view line) {
    // As in `board = [[2, 0, ...`.
    if (const std::size_t nested = line.find("[[");
        nested != none && is_row(line.substr(nested, line.find_first_of(", ]", nested) - nested))) {
        return line.substr(nested);
    }
    const bool is_wide_enough = std::ssize(row_of(line)) >= Shape::min_flat;
    return is_row(line) && !is_border(line) && (is_wide_enough || line.starts_with('[')) ? line
                                                                                         : "";
}

bool is_as_wide(std::string_view line, std::string_view row) {
    return row_of(line).size() == row_of(row).size();
}

std::string plain_cells(std::string_view text) {
    const std::optional<Row> packed =
        packed_cells(text::trimmed(text.substr(0, text.find_last_not_of('\n') + 1)));
    const std::vector<Row> rows = packed ? std::vector<Row>{*packed} : rows_of(text);
    // Slashes part the faces of a clean record, whose long line a mailer may break anywhere.
    const bool has_rows = text.find('/') == none;
    std::string cells;
    for (const Row& row : rows) {
        if (has_rows && row.size() != rows.front().size()) {
            throw OptionError(msgid("the rows of start must all have the same number of cells"));
        }
        for (const std::string& cell : row) {
            cells.append(cells.empty() ? "" : " ").append(cell);
        }
    }
    return cells;
}

std::optional<Shape> shape_with(std::size_t cells) {
    for (const Shape shape : all_shapes) {
        if (static_cast<std::size_t>(shape.cell_count()) == cells) {
            return shape;
        }
    }
    return std::nullopt;
}

}  // namespace cube2048::grid

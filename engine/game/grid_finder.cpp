#include "engine/game/grid_finder.hpp"

#include <algorithm>
#include <vector>

#include "cube2048/notation.hpp"
#include "engine/game/grid.hpp"
#include "engine/game/header.hpp"
#include "engine/game/text.hpp"

namespace cube2048::grid {

namespace {

using Lines = std::vector<std::string>;

/// Rows of equal width that follow one another.
struct Block {
    std::vector<Row> rows;
    /// Where each of them stands.
    std::vector<std::size_t> lines;
    /// What it writes for an empty cell, if that is none of the usual marks.
    std::string mark;
};

bool is_number(std::string_view cell) { return text::to_number(cell).has_value(); }

bool has_digit(std::string_view words) { return std::ranges::any_of(words, text::is_digit); }

/// The one unusual word that a row has for its empty cells, or "". Nothing if it is no row.
std::optional<std::string> mark_of(const Row& row) {
    constexpr std::size_t longest_mark = 6;
    std::string mark;
    for (const std::string& cell : row) {
        if (cell == "." || is_number(cell)) {
            continue;
        }
        if (has_digit(cell) || cell.size() > longest_mark ||
            (!mark.empty() && text::lowered(cell) != mark)) {
            return std::nullopt;
        }
        mark = text::lowered(cell);
    }
    return mark;
}

Row cells_of(std::string line) {
    if (const std::size_t open = line.find("[["); open != std::string::npos) {
        line = line.substr(open);
    }
    line.erase(std::min(line.find("]]"), line.size()));
    for (const std::string_view box : {"[ ]", "[]", "( )"}) {
        for (std::size_t at = line.find(box); at != std::string::npos; at = line.find(box, at)) {
            line.replace(at, box.size(), " . ");
        }
    }
    Row row = row_of(line);
    for (const std::string_view word : text::split(line, " ,.;:!?()\"'")) {
        if (const std::optional<Row> packed = packed_cells(word)) {
            return *packed;
        }
    }
    return row;
}

/// A rule between rows, unlike a row of dashes.
bool is_rule(std::string_view line, std::size_t width) {
    return is_border(line) &&
           (text::split(line, " ").size() != width || line.find('|') != std::string_view::npos);
}

std::vector<Block> blocks_of(const Lines& lines) {
    std::vector<Block> blocks;
    bool is_open = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        Row row = HeaderReader::is_key(HeaderReader::key_of(lines[at])) ? Row{"key", "line"}
                                                                        : cells_of(lines[at]);
        if (row.empty() ||
            is_rule(lines[at], is_open ? blocks.back().rows.front().size() : row.size())) {
            continue;
        }
        const std::optional<std::string> mark = mark_of(row);
        const bool goes_on =
            is_open && mark && row.size() == blocks.back().rows.front().size() &&
            (mark->empty() || blocks.back().mark.empty() || *mark == blocks.back().mark);
        is_open = mark.has_value();
        if (is_open) {
            Block& block = goes_on ? blocks.back() : blocks.emplace_back();
            block.lines.push_back(at);
            block.rows.push_back(std::move(row));
            block.mark = mark->empty() ? block.mark : *mark;
        }
    }
    return blocks;
}

bool is_board(const Block& block) {
    const auto has = [&](auto test) {
        return std::ranges::any_of(block.rows,
                                   [&](const Row& row) { return std::ranges::any_of(row, test); });
    };
    const std::size_t width = block.rows.front().size();
    // Markdown asks for a heading above a table, so people leave one blank.
    const bool has_heading =
        block.rows.size() == width + 1 &&
        std::ranges::count(block.rows.front(), ".") == std::ssize(block.rows.front());
    // Beside the usual marks, an odd word is a slip of the finger.
    const bool has_slip = !block.mark.empty() && !has_heading &&
                          has([](const std::string& cell) { return cell == "." || cell == "0"; });
    return width >= Shape::min_flat &&
           shape_with(width * (block.rows.size() - (has_heading ? 1 : 0))) && has(is_number) &&
           !has_slip;
}

/// A line stays as it is where it can, so that an error quotes the player's own text.
std::string plain_row(const std::string& line, const Row& row) {
    if (is_row(line) && !is_border(line) && row_of(line) == row) {
        return line;
    }
    std::string cells;
    for (const std::string& cell : row) {
        cells += (is_number(cell) ? cell : ".") + ' ';
    }
    return cells;
}

/// A line of moves is no prose: dropping it would give another game.
bool is_part_of_record(std::string_view line) {
    const std::vector<std::string_view> words = text::split(line, " ,;");
    return HeaderReader::is_key(HeaderReader::key_of(line)) ||
           (!words.empty() && std::ranges::all_of(words, [](std::string_view word) {
               return std::holds_alternative<Word>(parse_word(word, Shape()));
           }));
}

/// Rows that share a line must be of one length too.
bool has_even_rows(std::string_view line) {
    const std::size_t open = line.find("[[");
    const std::string_view nest =
        open == std::string_view::npos ? "" : line.substr(open, line.find("]]", open) - open);
    const std::vector<std::string_view> rows = text::split(nest, "]");
    return std::ranges::all_of(rows, [&](std::string_view row) {
        return row_of(row).empty() || is_as_wide(row, rows.front());
    });
}

}  // namespace

std::optional<std::string> with_plain_board(std::string_view plain) {
    Lines lines(1);
    for (const char c : plain) {
        c == '\n' ? void(lines.emplace_back()) : lines.back().push_back(c);
    }
    const auto is_start = [](const std::string& line) {
        return HeaderReader::key_of(line) == "start";
    };
    if (std::ranges::any_of(lines, is_start) || !std::ranges::all_of(lines, has_even_rows)) {
        return std::nullopt;
    }
    std::vector<Block> boards = blocks_of(lines);
    std::erase_if(boards, [](const Block& block) { return !is_board(block); });
    if (boards.size() != 1) {
        return std::nullopt;
    }
    const Block& board = boards.front();
    std::string record;
    bool has_moves = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto row = std::ranges::find(board.lines, at) - board.lines.begin();
        const bool is_inside = at > board.lines.front() && at < board.lines.back();
        if (row < std::ssize(board.rows)) {
            record += plain_row(lines[at], board.rows[row]);
        } else if (is_inside || has_moves || is_part_of_record(lines[at])) {
            // Below the moves, the reader knows a greeting.
            record += lines[at];
            has_moves = has_moves ||
                        (at > board.lines.back() && HeaderReader::key_of(lines[at]) == "moves");
        }
        record += '\n';
    }
    return record;
}

}  // namespace cube2048::grid

#include "app/progress/puzzles.hpp"

#include <algorithm>
#include <vector>

#include "app/progress/table_text.hpp"
#include "cube2048/option_table.hpp"

namespace cube2048::assets {
std::string_view puzzle_table();
}

namespace cube2048::progress {
namespace {

/// puzzles/table.txt, which the tests check row by row.
struct PuzzleTable {
    std::vector<PuzzleFacts> facts;
    /// The rest of each row: board, goal, tiles and solution.
    std::vector<std::string_view> setups;
};

PuzzleTable read_puzzle_table(std::string_view text) {
    PuzzleTable table;
    take_until(text, "\n");  // The columns' names.
    while (!text.empty()) {
        std::string_view row = take_until(text, "\n");
        PuzzleFacts& facts = table.facts.emplace_back();
        facts.name = take_until(row, " | ");
        facts.rating = static_cast<int>(table_number(take_until(row, " |")));
        const std::string_view keys = take_until(row, "| ");
        for (const IdeaRow& idea : all_ideas) {
            if (keys.find(idea.key) != std::string_view::npos) {
                facts.ideas.add(idea.idea);
            }
        }
        facts.is_on_standard_cube = row.starts_with("cube 3 ");
        table.setups.push_back(row);
    }
    return table;
}

const PuzzleTable& puzzle_table() {
    static const PuzzleTable table = read_puzzle_table(assets::puzzle_table());
    return table;
}

Game solved_puzzle(std::size_t index) {
    std::string_view row = puzzle_table().setups[index];
    const auto rank_of = [](std::string_view value) {
        return tile_of_value(Tiles::Twos, table_number(value)).value_or(no_tile);
    };
    Rules rules = with_option({.spawn = Spawn::None}, "board", take_until(row, " | "));
    rules.goal = rank_of(take_until(row, " | "));
    rules.start.resize(rules.shape.cell_count());
    for (std::string_view tiles = take_until(row, " | "); !tiles.empty();) {
        const std::uint64_t cell = table_number(take_until(tiles, ":"));
        rules.start.at(cell) = rank_of(take_until(tiles, " "));
    }
    std::vector<Move> solution;
    for (row = take_until(row, "\r"); !row.empty();) {
        const auto word = parse_word(take_until(row, " "), rules.shape);
        solution.push_back(std::get<Move>(std::get<Word>(word).token));
    }
    rules.move_limit = std::ssize(solution) - std::ranges::count_if(solution, &Move::is_turn);
    Game game(std::move(rules), {.puzzle = std::string(puzzle_table().facts[index].name)});
    for (const Move move : solution) {
        game.play(move);
    }
    return game;
}

}  // namespace

std::span<const PuzzleFacts> puzzle_facts() { return puzzle_table().facts; }

std::span<const Game> bundled_puzzles() {
    static const std::vector<Game> puzzles = [] {
        std::vector<Game> games;
        games.reserve(puzzle_facts().size());
        for (std::size_t index = 0; index < puzzle_facts().size(); ++index) {
            games.push_back(solved_puzzle(index));
        }
        return games;
    }();
    return puzzles;
}

const PuzzleFacts* find_puzzle_facts(std::string_view name) {
    // A puzzle's name is its number.
    const std::uint64_t index = table_number(name) - 1;
    const auto facts = puzzle_facts();
    return index < facts.size() && facts[index].name == name ? &facts[index] : nullptr;
}

const Game* find_puzzle(std::string_view name) {
    const PuzzleFacts* facts = find_puzzle_facts(name);
    return facts == nullptr ? nullptr : &bundled_puzzles()[facts - puzzle_facts().data()];
}

}  // namespace cube2048::progress

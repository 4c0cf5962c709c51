// Writes the puzzles of course.hpp as records, each with a solution that is proven shortest.
// Usage: puzzle-generator FOLDER

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "cube2048/record.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/puzzle_hint.hpp"
#include "tools/puzzle_generator/course.hpp"

namespace {

using namespace cube2048;
using namespace cube2048::puzzles;

struct Puzzle {
    Rules rules;
    Solution solution;
};

bool is_in_sight(const Stage& stage, const Board& board) {
    int tiles = 0;
    int hidden = 0;
    for (int i = 0; i < stage.shape.cell_count(); ++i) {
        if (board[Cell(i)] != no_tile) {
            ++tiles;
            hidden += stage.shape.place(Cell(i)).face > Face::Front ? 1 : 0;
        }
    }
    return hidden <= (stage.sight == Sight::MostTiles ? tiles / 4 : 0);
}

/// The puzzle that starts from this board, if it is as long and as twisty as its stage asks.
std::optional<Puzzle> prove(const Stage& stage, const Board& board) {
    const int length = stage.recipe.slides + stage.recipe.twists;
    const Rules rules{
        .shape = stage.shape,
        .four_chance = default_four_chance(stage.shape),
        .spawn = Spawn::None,
        .goal = stage.recipe.goal,
        .move_limit = length,
        .start = {board.ranks.begin(), board.ranks.begin() + stage.shape.cell_count()}};
    // Half the limit of a hint leaves room for the lines that a player strays into.
    Solution solution = solve(rules, opening(rules), coach::hint_solver_limit(stage.shape) / 2);
    const bool fits =
        solution.status == Solution::Status::Solved && solution.length == length &&
        std::ranges::count_if(solution.tokens, &Move::is_twist) >= stage.recipe.twists &&
        (stage.sight != Sight::NoTurns || std::ranges::none_of(solution.tokens, &Move::is_turn));
    return fits ? std::optional(Puzzle{rules, std::move(solution)}) : std::nullopt;
}

/// The stage's puzzles, ordered by the work that the solver needed.
std::vector<Puzzle> make_stage(const Stage& stage, Dice dice) {
    const coach::Mover mover(Rules{.shape = stage.shape});
    std::vector<Puzzle> found;
    while (std::ssize(found) < stage.count) {
        const std::optional<Board> board = scramble(mover, stage.recipe, dice);
        const auto puzzle =
            board && is_in_sight(stage, *board) ? prove(stage, *board) : std::nullopt;
        if (puzzle && std::ranges::count(found, puzzle->rules, &Puzzle::rules) == 0) {
            const auto work = [](const Puzzle& one) { return one.solution.positions; };
            found.insert(std::ranges::upper_bound(found, work(*puzzle), {}, work), *puzzle);
        }
    }
    return found;
}

void save(const Puzzle& puzzle, int number, const std::filesystem::path& folder) {
    const std::string name = (number < 10 ? "0" : "") + std::to_string(number);
    Game game(puzzle.rules, {.puzzle = name});
    for (const Move token : puzzle.solution.tokens) {
        game.play(token);
    }
    const std::filesystem::path path = folder / (name + ".cube2048");
    if (!(std::ofstream(path, std::ios::binary) << write_record(game) << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
    std::cout << name << ": " << tile_value(puzzle.rules.goal) << " in " << puzzle.solution.length
              << " moves, proven with " << puzzle.solution.positions << " positions\n"
              << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "usage: puzzle-generator FOLDER\n";
        return 2;
    }
    int number = 0;
    for (const Stage& stage : course) {
        for (const Puzzle& puzzle : make_stage(stage, Dice(number))) {
            save(puzzle, ++number, argv[1]);
        }
    }
} catch (const std::exception& error) {
    std::cerr << "puzzle-generator: " << error.what() << '\n';
    return 1;
}

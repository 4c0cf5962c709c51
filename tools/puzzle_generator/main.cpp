// Prints the puzzle table: the records in FOLDER, then new puzzles that fill each band of ratings.
// Usage: puzzle-generator FOLDER > FOLDER/table.txt

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cube2048/record.hpp"
#include "tools/puzzle_generator/candidates.hpp"
#include "tools/puzzle_generator/likeness.hpp"

namespace {

using namespace cube2048;
using namespace cube2048::puzzles;

constexpr std::size_t table_size = 600;
constexpr int seeds = 120'000;
/// The first and last bands are open-ended.
constexpr int bands = 8;
constexpr int lowest_band = 600;
constexpr int band_width = 200;

void print_row(const std::string& name, const MeasuredPuzzle& puzzle) {
    const Shape shape = puzzle.rules.shape;
    std::cout << name << " | " << puzzle.rating << " |";
    for (const progress::IdeaRow& row : progress::all_ideas) {
        if (puzzle.ideas.has(row.idea)) {
            std::cout << ' ' << row.key;
        }
    }
    std::cout << " | " << (shape.is_cube() ? "cube " : "flat ") << shape.size << " | "
              << tile_value(puzzle.rules.goal) << " |";
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        if (const Rank rank = puzzle.rules.start[cell]; rank != no_tile) {
            std::cout << ' ' << cell << ':' << tile_value(rank);
        }
    }
    std::cout << " |";
    for (const Move token : puzzle.solution) {
        std::cout << ' ' << to_text(token, shape);
    }
    std::cout << '\n';
}

std::vector<Game> read_folder(const std::filesystem::path& path) {
    const std::filesystem::directory_iterator folder(path);
    std::vector<Game> games;
    for (const auto& each : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        if (each.extension() == ".cube2048") {
            std::ifstream file(each, std::ios::binary);
            games.push_back(read_record(file));
        }
    }
    return games;
}

/// The hardest band comes first.
std::vector<std::vector<MeasuredPuzzle>> candidates_by_band() {
    std::vector<std::vector<MeasuredPuzzle>> found(bands);
    for (int seed = 0; seed < seeds; ++seed) {
        if (std::optional<MeasuredPuzzle> puzzle = candidate(seed)) {
            const int band = std::clamp((puzzle->rating - lowest_band) / band_width, 0, bands - 1);
            found[bands - 1 - band].push_back(std::move(*puzzle));
        }
    }
    return found;
}

/// Takes the band's first puzzle that needs the idea and is like none taken before.
std::optional<MeasuredPuzzle> take(std::vector<MeasuredPuzzle>& band, progress::Idea idea,
                                   std::vector<Likeness>& taken) {
    for (auto puzzle = band.begin(); puzzle != band.end(); ++puzzle) {
        if (!puzzle->ideas.has(idea)) {
            continue;
        }
        const Likeness likeness(puzzle->rules);
        if (std::ranges::none_of(taken,
                                 [&](const Likeness& old) { return old.is_near(likeness); })) {
            taken.push_back(likeness);
            MeasuredPuzzle found = std::move(*puzzle);
            band.erase(puzzle);
            return found;
        }
    }
    return std::nullopt;
}

/// The ideas take turns in each band. What a band lacks is shared among the easier ones.
std::vector<MeasuredPuzzle> new_puzzles(std::vector<Likeness> taken) {
    std::vector<MeasuredPuzzle> chosen;
    int bands_left = bands;
    for (std::vector<MeasuredPuzzle>& band : candidates_by_band()) {
        const std::size_t full = taken.size() + (table_size - taken.size()) / bands_left--;
        for (bool any = true; std::exchange(any, false);) {
            for (const progress::IdeaRow& row : progress::all_ideas) {
                if (auto puzzle =
                        taken.size() < full ? take(band, row.idea, taken) : std::nullopt) {
                    chosen.push_back(std::move(*puzzle));
                    any = true;
                }
            }
        }
    }
    std::ranges::stable_sort(chosen, {}, &MeasuredPuzzle::rating);
    return chosen;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "usage: puzzle-generator FOLDER > FOLDER/table.txt\n";
        return 2;
    }
    std::cout << "# name | rating | ideas | board | goal | cell:tile | a shortest solution\n";
    std::vector<Likeness> taken;
    for (const Game& game : read_folder(argv[1])) {
        std::optional<MeasuredPuzzle> puzzle = measure(game.rules());
        if (!puzzle) {
            throw std::runtime_error("puzzle " + game.tags().puzzle + " cannot be proved");
        }
        print_row(game.tags().puzzle, *puzzle);
        taken.emplace_back(game.rules());
    }
    for (std::size_t number = taken.size(); const MeasuredPuzzle& puzzle : new_puzzles(taken)) {
        print_row(std::to_string(++number), puzzle);
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "puzzle-generator: " << error.what() << '\n';
    return 1;
}

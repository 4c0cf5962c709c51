#include "app/progress/puzzles.hpp"

#include <algorithm>
#include <vector>

#include "cube2048/record.hpp"

namespace cube2048::assets {
std::string_view puzzle_records();
}

namespace cube2048::progress {
namespace {

/// The build puts a form feed after each record.
std::vector<Game> read_puzzles(std::string_view records) {
    std::vector<Game> puzzles;
    for (std::size_t end = records.find('\f'); end != std::string_view::npos;
         end = records.find('\f')) {
        puzzles.push_back(read_record(records.substr(0, end)));
        records.remove_prefix(end + 1);
    }
    return puzzles;
}

}  // namespace

std::span<const Game> bundled_puzzles() {
    static const std::vector<Game> puzzles = read_puzzles(assets::puzzle_records());
    return puzzles;
}

const Game* find_puzzle(std::string_view name) {
    const auto puzzles = bundled_puzzles();
    const auto found = std::ranges::find_if(
        puzzles, [&](const Game& puzzle) { return puzzle.tags().puzzle == name; });
    return found == puzzles.end() ? nullptr : &*found;
}

}  // namespace cube2048::progress

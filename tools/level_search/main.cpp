// Searches for candidates for the Journey. docs/journey.md says how levels are chosen from them.
#include <fmt/format.h>

#include <iostream>
#include <set>

#include "app/progress/journey.hpp"
#include "cube2048/notation.hpp"
#include "tools/level_search/candidates.hpp"

namespace cube2048::levels {
namespace {

void print_if_fit(const Wish& wish, const std::string& cells, const Rules& rules) {
    const std::optional<Study> study = study_candidate(wish, rules);
    if (!study) {
        return;
    }
    std::vector<std::string> words;
    for (const Move token : tokens_of(study->lines.front())) {
        words.push_back(to_text(token, rules.shape));
    }
    fmt::print("{} | {} | moves {} | hardness {:.1f} | lines {} | traps {} of {}  | {}\n", cells,
               fmt::join(words, " "), study->lines.front().size(), study->hardness,
               study->lines.size(), study->traps, study->tempting_moves,
               fmt::join(study->ideas, " "));
}

void search(const Wish& wish, std::uint64_t tries) {
    std::set<std::vector<int>> seen;
    for (std::uint64_t seed = 0; seed < tries; ++seed) {
        const std::string cells = strew(wish, seed);
        const Rules rules = progress::journey_rules(wish.side, cells);
        if (seen.insert(outline_of(rules)).second) {
            print_if_fit(wish, cells, rules);
        }
    }
}

}  // namespace
}  // namespace cube2048::levels

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 6 || words.size() > 20) {
        std::cerr << "usage: level-search SIDE LEAST_MOVES MOST_MOVES TRIES THING...\n"
                     "as in: level-search 3 4 6 2000 1024 '1024*' X\n";
        return 2;
    }
    try {
        cube2048::levels::search({std::stoi(words[0]),
                                  std::stoi(words[1]),
                                  std::stoi(words[2]),
                                  {words.begin() + 4, words.end()}},
                                 std::stoull(words[3]));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "level-search: " << error.what() << '\n';
        return 1;
    }
}

// Searches for candidates for the Journey. docs/journey.md says how levels are chosen from them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

#include "app/progress/journey.hpp"
#include "cube2048/notation.hpp"
#include "cube2048/solver.hpp"
#include "tools/level_search/study.hpp"

namespace cube2048::levels {
namespace {

constexpr std::size_t most_lines = 24;
/// Hints must come at once, so a level needs a short proof.
constexpr std::uint64_t proof_limit = 25'000;

struct Wish {
    int side = 3;
    int least_moves = 0;
    int most_moves = 0;
    std::uint64_t tries = 0;
    /// As `start` writes them.
    std::vector<std::string> things;
};

/// The things are strewn over a few faces, so that they get in each other's way. Most of those are
/// the top, right and front, which are in sight.
std::string strew(const Wish& wish, std::uint64_t seed) {
    const int face_cells = wish.side * wish.side;
    std::uint64_t draws = 0;
    const auto below = [&](std::size_t count) {
        return static_cast<int>(draw(seed, draws++) % count);
    };
    const std::array faces{2, below(3), below(6), below(3)};
    std::set<int> taken;
    std::string cells;
    for (const std::string& thing : wish.things) {
        int cell = 0;
        do {
            // Those faces may be full.
            const int face = draws < 100 ? faces[below(faces.size())] : below(6);
            cell = face * face_cells + below(face_cells);
        } while (!taken.insert(cell).second);
        cells += fmt::format("{}{}:{}", cells.empty() ? "" : " ", cell, thing);
    }
    return cells;
}

/// Prints the position if it is fit to be a level. With fittings, one must change its length.
void consider(const Wish& wish, const std::string& cells, const Rules& rules) {
    const int length = shortest_length(rules, wish.most_moves, proof_limit).value_or(0);
    if (length < wish.least_moves) {
        return;
    }
    const auto decisive =
        std::ranges::count_if(without_each_fitting(rules), [&](const Rules& without) {
            return shortest_length(without, length, default_solver_limit) != length;
        });
    const std::optional<Study> study =
        decisive > 0 || rules.fittings.empty() ? study_of(rules, length, most_lines) : std::nullopt;
    if (!study || !every_fitting_matters(rules, *study)) {
        return;
    }
    std::vector<std::string> words;
    for (const Move token : tokens_of(study->lines.front())) {
        words.push_back(to_text(token, rules.shape));
    }
    fmt::print(
        "{} | {} | moves {} | hardness {:.1f} | lines {} | traps {} of {} | decisive {} | {}\n",
        cells, fmt::join(words, " "), length, study->hardness, study->lines.size(), study->traps,
        study->tempting_moves, decisive, fmt::join(study->ideas, " "));
}

void search(const Wish& wish) {
    std::set<std::vector<int>> seen;
    for (std::uint64_t seed = 0; seed < wish.tries; ++seed) {
        const std::string cells = strew(wish, seed);
        const Rules rules = progress::journey_rules(wish.side, cells);
        if (seen.insert(outline_of(rules)).second) {
            consider(wish, cells, rules);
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
                                  std::stoull(words[3]),
                                  {words.begin() + 4, words.end()}});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "level-search: " << error.what() << '\n';
        return 1;
    }
}

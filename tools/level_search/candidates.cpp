#include "tools/level_search/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cube2048/solver.hpp"

namespace cube2048::levels {
namespace {

constexpr std::size_t most_candidate_lines = 24;
/// Hints must come at once, so a level needs a short proof.
constexpr std::uint64_t proof_limit = 25'000;

}  // namespace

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

std::optional<Study> study_candidate(const Wish& wish, const Rules& rules) {
    const int length = shortest_length(rules, wish.most_moves, proof_limit).value_or(0);
    const auto changes_length = [&](const Rules& without) {
        return shortest_length(without, length, default_solver_limit) != length;
    };
    if (length < wish.least_moves ||
        (!rules.fittings.empty() &&
         std::ranges::none_of(without_each_fitting(rules), changes_length))) {
        return std::nullopt;
    }
    std::optional<Study> study = study_of(rules, length, most_candidate_lines);
    return study && every_fitting_matters(rules, *study) ? study : std::nullopt;
}

}  // namespace cube2048::levels

#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <numeric>
#include <stdexcept>

#include "app/progress/ladder_row.hpp"
#include "cube2048/par.hpp"
#include "cube2048/scramble.hpp"
#include "tools/ladder_generator/commands.hpp"
#include "tools/ladder_generator/course.hpp"
#include "tools/ladder_generator/trials.hpp"

namespace cube2048::tools {
namespace {

using progress::LadderRow;

constexpr std::uint64_t seeds_a_level = 100;
constexpr std::uint64_t most_seeds_tried = 5000;
constexpr int tries_to_compare = 16;
constexpr int tries_for_limits = 300;
constexpr std::uint64_t choosing_lots = 1;
constexpr std::uint64_t limit_lots = 2;

struct Candidate {
    LadderRow row;
    /// The careful player's mean moves, and a quarter of the casual player's.
    double difficulty = 0;
};

double mean_of(const std::vector<std::uint32_t>& lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0) /
           static_cast<double>(lengths.size());
}

/// A newcomer may not think of turning the cube. So with the fewest pieces, all are in view, and
/// two need only a twist and a slide.
bool suits_a_newcomer(const Rules& rules) {
    const auto is_in_view = [&](Tile piece) {
        return rules.shape.place(piece.cell).face <= Face::Front;
    };
    return (rules.scramble > 3 || std::ranges::all_of(shatter(rules).pieces, is_in_view)) &&
           (rules.scramble > 2 || find_par(rules).value().tokens.size() == 2);
}

/// Nothing if the Scramble would be unfair, or would solve itself.
std::optional<Candidate> appraise(LadderRow row) {
    const Rules rules = row.rules();
    if (row.chapter == 0 && !suits_a_newcomer(rules)) {
        return std::nullopt;
    }
    const auto careful = try_often(rules, Player::Careful, tries_to_compare, choosing_lots);
    if (std::ranges::count(careful, unfinished) > 1) {
        return std::nullopt;
    }
    const Par par = find_par(rules).value();
    if (std::ranges::none_of(par.tokens, &Move::is_twist) ||
        par.moves > careful[careful.size() / 4]) {
        return std::nullopt;
    }
    row.limits.par = par.moves;
    const auto casual = try_often(rules, Player::Casual, tries_to_compare, choosing_lots);
    return Candidate{row, mean_of(careful) + mean_of(casual) / 4};
}

void sort_by_difficulty(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, {}, &Candidate::difficulty);
}

/// The first chapter takes the easiest of many seeds, and the others the middle one of a few.
Candidate choose_seed(LadderRow row, const std::vector<Candidate>& siblings) {
    const bool is_first = row.chapter == 0;
    const std::size_t wanted = is_first ? 20 : 5;
    std::vector<Candidate> candidates;
    for (const std::uint64_t end = row.seed + most_seeds_tried; candidates.size() < wanted;
         ++row.seed) {
        if (row.seed == end) {
            throw std::runtime_error(fmt::format("too few fair seeds below {}", end));
        }
        const bool is_taken = std::ranges::any_of(
            siblings, [&](const Candidate& other) { return other.row.seed == row.seed; });
        if (const std::optional<Candidate> candidate = is_taken ? std::nullopt : appraise(row)) {
            candidates.push_back(*candidate);
        }
    }
    sort_by_difficulty(candidates);
    return candidates[is_first ? 0 : wanted / 2];
}

/// The limit, from `least` up, that lets through the nearest to this share of the games.
std::uint32_t limit_for(const std::vector<std::uint32_t>& lengths, std::uint32_t least,
                        double share) {
    const auto miss = [&](std::uint32_t limit) {
        const auto passed = std::ranges::upper_bound(lengths, limit) - lengths.begin();
        return std::abs(static_cast<double>(passed) - share * static_cast<double>(lengths.size()));
    };
    std::uint32_t best = least;
    for (std::uint32_t limit = least; limit < unfinished; ++limit) {
        best = miss(limit) < miss(best) ? limit : best;
    }
    return best;
}

void print_level(const LadderRow& row) {
    const auto lengths = try_often(row.rules(), Player::Careful, tries_for_limits, limit_lots);
    const std::uint32_t gold = limit_for(lengths, row.limits.par, 0.1);
    // Silver forgives a few slips even where the way is plain to see.
    const std::uint32_t silver = limit_for(lengths, gold + 3, 0.5);
    fmt::print("    {{{}, {}, {}, {}, {}, {}, {}, {{{}, {}, {}}}}},\n", row.chapter, row.cube,
               row.pieces, row.opening, row.twist_tiles, row.chain, row.seed, row.limits.par, gold,
               silver);
}

}  // namespace

void choose_levels() {
    fmt::print(
        "// Written by `ladder-generator choose`. A result names its level by its rules, so a "
        "level\n"
        "// that has been released must keep its seed.\n#pragma once\n\n#include <array>\n\n"
        "#include \"app/progress/ladder_row.hpp\"\n\nnamespace cube2048::progress {{\n\n"
        "// clang-format off\ninline constexpr std::array<LadderRow, {}> ladder_rows{{{{\n",
        course.size() * course[0].size());
    std::uint64_t seed = 0;
    for (int chapter = 0; chapter < std::ssize(course); ++chapter) {
        std::vector<Candidate> levels;
        for (const Recipe recipe : course[chapter]) {
            levels.push_back(choose_seed({chapter, recipe.cube, recipe.pieces, recipe.opening,
                                          recipe.twist_tiles, recipe.chain, seed += seeds_a_level},
                                         levels));
        }
        sort_by_difficulty(levels);
        for (const Candidate& level : levels) {
            print_level(level.row);
        }
        std::fflush(stdout);
    }
    fmt::print("}}}};\n// clang-format on\n\n}}  // namespace cube2048::progress\n");
}

}  // namespace cube2048::tools

#include "tools/level_search/study.hpp"

#include <algorithm>
#include <cmath>

#include "app/progress/symmetry.hpp"
#include "cube2048/solver.hpp"
#include "tools/level_search/level_ideas.hpp"

namespace cube2048::levels {
namespace {

int pairs_that_share_a_face(Shape shape, const Board& board) {
    int pairs = 0;
    for (int one = 0; one < shape.cell_count(); ++one) {
        for (int other = one - one % shape.face_cells(); other < one && board[Cell(one)] != no_tile;
             ++other) {
            pairs += board[Cell(one)] == board[Cell(other)] ? 1 : 0;
        }
    }
    return pairs;
}

/// From 0, for a move with no gain in sight, to 3 for a merge.
int appeal_of(const Rules& rules, const TracedMove& move) {
    const auto can_merge_in = [&](const Position& position) {
        return std::ranges::any_of(moves_from(rules, position),
                                   [](const TracedMove& next) { return next.events.points > 0; });
    };
    if (move.events.points > 0) {
        return 3;
    }
    const int pairs = pairs_that_share_a_face(rules.shape, move.after.board);
    if (pairs > 0 && can_merge_in(move.after) && !can_merge_in(move.before)) {
        return 2;
    }
    return pairs > pairs_that_share_a_face(rules.shape, move.before.board) ? 1 : 0;
}

bool is_same_move(const TracedMove& one, const TracedMove& other) {
    return one.ply.move == other.ply.move && one.ply.hold == other.ply.hold;
}

/// The chance of keeping to one of some lines, which agree on their first `depth` moves.
double chance_of(const Rules& rules, std::span<const Line> lines, std::size_t depth) {
    if (depth == lines.front().size()) {
        return 1;
    }
    double total = 0;
    double kept = 0;
    for (const TracedMove& move : moves_from(rules, lines.front()[depth].before)) {
        const double weight = std::pow(3, appeal_of(rules, move));
        const auto goes_on = [&](const Line& line) { return is_same_move(line[depth], move); };
        const auto first = std::ranges::find_if(lines, goes_on);
        total += weight;
        if (first != lines.end()) {
            kept +=
                weight *
                chance_of(rules, {first, std::find_if_not(first, lines.end(), goes_on)}, depth + 1);
        }
    }
    return kept / total;
}

void count_traps(const Rules& rules, Study& study) {
    int most_appeal = 1;
    for (const TracedMove& move : moves_from(rules, opening(rules))) {
        const int appeal = appeal_of(rules, move);
        if (appeal > most_appeal) {
            most_appeal = appeal;
            study.tempting_moves = study.traps = 0;
        }
        if (appeal == most_appeal) {
            ++study.tempting_moves;
            study.traps +=
                std::ranges::any_of(
                    study.lines, [&](const Line& line) { return is_same_move(line.front(), move); })
                    ? 0
                    : 1;
        }
    }
}

}  // namespace

std::optional<Study> study_of(const Rules& rules, int length, std::size_t most_lines) {
    std::optional<std::vector<Line>> lines = shortest_lines(rules, length, most_lines);
    if (!lines) {
        return std::nullopt;
    }
    Study study{std::move(*lines)};
    for (const LevelIdea& idea : level_ideas()) {
        if (std::ranges::all_of(study.lines,
                                [&](const Line& line) { return idea.is_in(rules, line); })) {
            study.ideas.push_back(idea.key);
        }
    }
    count_traps(rules, study);
    study.hardness = -std::log2(chance_of(rules, study.lines, 0));
    return study;
}

std::vector<Rules> without_each_fitting(const Rules& rules) {
    std::vector<Rules> all;
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        if (rules.fittings[Cell(i)] != Fitting::None) {
            all.emplace_back(rules).fittings.set(Cell(i), Fitting::None);
        }
    }
    return all;
}

bool every_fitting_matters(const Rules& rules, const Study& study) {
    const auto length = static_cast<int>(study.lines.front().size());
    return std::ranges::all_of(without_each_fitting(rules), [&](const Rules& without) {
        if (shortest_length(without, length, default_solver_limit) != length) {
            return true;
        }
        const auto lines = shortest_lines(without, length, study.lines.size());
        return !lines || !std::ranges::equal(*lines, study.lines, {}, tokens_of, tokens_of);
    });
}

std::vector<int> outline_of(const Rules& rules) {
    const Shape shape = rules.shape;
    std::vector<int> least;
    for (int symmetry = 0; symmetry < progress::symmetry_count(shape); ++symmetry) {
        std::vector<int> image(shape.cell_count());
        for (int i = 0; i < shape.cell_count(); ++i) {
            image[progress::image_of(shape, symmetry, Cell(i)).index] =
                2 * static_cast<int>(rules.fittings[Cell(i)]) + (rules.start[i] == no_tile ? 0 : 1);
        }
        least = least.empty() ? image : std::min(least, image);
    }
    return least;
}

}  // namespace cube2048::levels

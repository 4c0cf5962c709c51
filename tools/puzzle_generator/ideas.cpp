#include "tools/puzzle_generator/ideas.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/line.hpp"

namespace cube2048::puzzles {
namespace {

using coach::Mover;
using coach::Step;
using progress::Idea;

struct Pair {
    Cell first;
    Cell second;
};

/// For each cell that holds a tile, the cell where a step leaves that tile.
std::array<Cell, max_cells> destinations(const Mover& mover, const Board& board, const Step& step) {
    std::array<Cell, max_cells> to;
    for (int cell = 0; cell < max_cells; ++cell) {
        to[cell] = Cell(cell);
    }
    for (const Carry carry : step.carries) {
        to[carry.from.index] = carry.to;
    }
    const int size = mover.shape().size;
    for (int first = 0; step.move.is_slide() && first < size * size; first += size) {
        const auto cells = std::span(step.lines).subspan(first, size);
        Line line{.length = size};
        std::ranges::transform(cells, line.ranks.begin(), [&](Cell cell) { return board[cell]; });
        const SlidLine slid = slide_line(line, mover.rules().merge, mover.rules().merge_order);
        for (int slot = 0; slot < size; ++slot) {
            to[cells[slot].index] = cells[slid.destination[slot]];
        }
    }
    return to;
}

/// The equal tiles of `from` that its way leaves apart, and that the step after it merges.
std::vector<Pair> pairs_set_up(const Mover& mover, const Waypoint& from, const Step& way,
                               const Board& between, const Step& next) {
    const auto first = destinations(mover, from.board, way);
    const auto second = destinations(mover, between, next);
    std::vector<Pair> pairs;
    for (int a = 0; a < mover.shape().cell_count(); ++a) {
        const Rank rank = from.board[Cell(a)];
        for (int b = 0; rank != no_tile && b < a; ++b) {
            if (from.board[Cell(b)] == rank && first[a] != first[b] &&
                second[first[a].index] == second[first[b].index]) {
                pairs.push_back({Cell(b), Cell(a)});
            }
        }
    }
    return pairs;
}

/// Whether two tiles share a row or column with a different tile between them.
bool is_blocked(Shape shape, const Board& board, Pair pair) {
    const Place a = shape.place(pair.first);
    const Place b = shape.place(pair.second);
    if (a.face != b.face || (a.row != b.row && a.column != b.column)) {
        return false;
    }
    const int stride = a.row == b.row ? 1 : shape.size;
    for (int cell = pair.first.index + stride; cell < pair.second.index; cell += stride) {
        if (board[Cell(cell)] != no_tile && board[Cell(cell)] != board[pair.first]) {
            return true;
        }
    }
    return false;
}

int merges_of(const Mover& mover, Board board, const Step& step) {
    return mover.make(step, board).merges;
}

/// Whether a move shows the idea by itself.
bool move_shows(Idea idea, const Mover& mover, const Waypoint& from, const Step& step) {
    const auto merges = [&](Waypoint::Way way) {
        return merges_of(mover, from.board, *way.step) > 0;
    };
    switch (idea) {
        case Idea::DoubleMerge: return merges_of(mover, from.board, step) >= 2;
        case Idea::UseASlice:
            return step.move.is_twist() && step.move.layer() > 0 &&
                   step.move.layer() < mover.shape().size - 1;
        case Idea::OrderMatters:
            return most_merges(mover, from.board) > 0 && std::ranges::none_of(from.ways, merges);
        default: return false;
    }
}

/// Whether a move shows the idea by setting up this pair for the next move to merge.
bool set_up_shows(Idea idea, Shape shape, const Board& before, Pair pair) {
    switch (idea) {
        case Idea::BringRound: return shape.place(pair.first).face != shape.place(pair.second).face;
        case Idea::ClearTheWay: return is_blocked(shape, before, pair);
        default: return false;
    }
}

/// Whether three or more merges are needed, and each comes alone and waits for the one before.
bool is_ladder(const Mover& mover, std::span<const Waypoint> solutions) {
    const auto rungs = [&](const Waypoint& at) { return slides_needed(mover.rules(), at.board); };
    return rungs(solutions.front()) >= 3 &&
           std::ranges::all_of(solutions, [&](const Waypoint& from) {
               return std::ranges::all_of(from.ways, [&](Waypoint::Way way) {
                   return merges_of(mover, from.board, *way.step) ==
                          rungs(from) - rungs(solutions[way.to]);
               });
           });
}

bool is_needed(Idea idea, const Mover& mover, std::span<const Waypoint> solutions) {
    // For each waypoint, the ways that begin a path to the goal on which the idea never shows.
    std::vector<std::vector<const Step*>> avoiding(solutions.size());
    for (std::size_t at = solutions.size(); at-- > 0;) {
        const Waypoint& from = solutions[at];
        for (const Waypoint::Way way : from.ways) {
            const Waypoint& to = solutions[way.to];
            const auto goes_on_without = [&](const Step* next) {
                return std::ranges::none_of(
                    pairs_set_up(mover, from, *way.step, to.board, *next),
                    [&](Pair pair) { return set_up_shows(idea, mover.shape(), from.board, pair); });
            };
            if (!move_shows(idea, mover, from, *way.step) &&
                (to.ways.empty() || std::ranges::any_of(avoiding[way.to], goes_on_without))) {
                avoiding[at].push_back(way.step);
            }
        }
    }
    return avoiding.front().empty();
}

}  // namespace

int most_merges(const Mover& mover, const Board& board) {
    int most = 0;
    for (const Step& step : mover.slides()) {
        most = std::max(most, merges_of(mover, board, step));
    }
    return most;
}

progress::Ideas needed_ideas(const Mover& mover, std::span<const Waypoint> solutions) {
    progress::Ideas ideas;
    for (const progress::IdeaRow& row : progress::all_ideas) {
        if (row.idea == Idea::Ladder ? is_ladder(mover, solutions)
                                     : is_needed(row.idea, mover, solutions)) {
            ideas.add(row.idea);
        }
    }
    return ideas;
}

}  // namespace cube2048::puzzles

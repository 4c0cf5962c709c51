// Finds what a move is for: the coach plays on from it with no new tiles, and of the merges on
// the way, the plan names the one that the move does most for.

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/search/nearest_merge.hpp"
#include "engine/coach/teaching/move_grader.hpp"
#include "engine/coach/teaching/traced_line.hpp"

namespace cube2048::coach {
namespace {

using Aim = Plan::Aim;

/// In moves. On a flat board, new tiles soon spoil any line.
int longest_line(const Rules& rules) {
    return rules.shape.is_cube() || rules.spawn == Spawn::None ? 6 : 2;
}

class Planner {
public:
    Planner(const MoveGrader& grader, const Position& position, const Advice& advice)
        : grader_(grader),
          mover_(grader.mover()),
          position_(position),
          advice_(advice),
          first_(mover_, position, grader.step_of(advice)),
          ready_(mover_, position) {}

    Plan run() {
        TracedLine line(position_);
        consider(line, advice_, first_, true);
        line.play(mover_, advice_, first_);
        // A merge speaks for itself, but one of small tiles may be only by the way to a Scramble's.
        if (first_.merges().empty() || is_reassembling(mover_.rules(), position_)) {
            look_past(line);
        }
        if (plan_.tiles.empty()) {
            plan_.line = line.tokens;
            describe_placing();
        }
        plan_.reason = advice_.reason;
        find_anchor();
        find_where_to_look();
        return plan_;
    }

private:
    void look_past(const TracedLine& line) {
        if (advice_.reason.kind == Reason::Kind::SolvesPuzzle && follow_solution(line)) {
            return;
        }
        follow_coach(line);
        if (mover_.can_move(line.position)) {
            for (const Step* slide : merging_slides(mover_, line.position)) {
                consider(line, mover_.spell(line.position.hold, *slide),
                         Outcome(mover_, line.position, *slide), false);
            }
        }
    }

    void advance(TracedLine& line, const Step& step) {
        const Advice spelt = mover_.spell(line.position.hold, step);
        const Outcome outcome(mover_, line.position, step);
        consider(line, spelt, outcome, true);
        line.play(mover_, spelt, outcome);
    }

    bool follow_solution(TracedLine line) {
        const Solution solution =
            solve(mover_.rules(), line.position, hint_solver_limit(mover_.shape(), position_));
        Hold hold = line.position.hold;
        for (const Move token : solution.tokens) {
            if (token.is_turn()) {
                hold = hold.after(token);
            } else {
                advance(line, mover_.step_of(hold, token));
            }
        }
        return solution.status == Solution::Status::Solved;
    }

    void follow_coach(TracedLine line) {
        const Rules& rules = mover_.rules();
        const Search& search = grader_.search();
        // The other searches take milliseconds a move when strong, and see far enough when fast.
        const bool is_cheap = rules.shape.is_cube() && !is_reassembling(rules, position_);
        const std::uint64_t nodes = search.nodes_for(is_cheap ? Level::Strong : Level::Fast);
        while (line.moves < longest_line(rules) && mover_.can_move(line.position) &&
               is_reassembling(rules, line.position) == is_reassembling(rules, position_)) {
            advance(line, *choose_unsolved(mover_, search, line.position, nodes, {}).value().step);
        }
    }

    Aim aim_of(TilePair pair, int moves) const {
        if (moves == 1) {
            return Aim::Merges;
        }
        if (ready_.includes(pair)) {
            return Aim::Prepares;
        }
        const bool shifts = first_.shifts(pair.first.cell);
        if (moves == 2) {
            return shifts ? Aim::LinesUp : Aim::ClearsWay;
        }
        const TilePair after = first_.after(pair);
        const ClosenessTable& closeness = grader_.closeness();
        return shifts && closeness.of(first_.board(), after.first.cell, after.second.cell) <
                             closeness.of(position_.board, pair.first.cell, pair.second.cell)
                   ? Aim::Approaches
                   : Aim::Prepares;
    }

    /// How well a merge explains the move: a large one, soon, that owes the move most.
    int interest(Aim aim, Rank rank, int moves) const {
        const int owed = aim == Aim::Merges ? 14 : aim == Aim::Prepares ? -20 : 0;
        const bool is_piece = is_reassembling(mover_.rules(), position_) &&
                              pieces_of(mover_.rules(), position_.board).includes(rank);
        return 2 * rank - 4 * moves + owed + (is_piece ? 24 : 0);
    }

    /// Weighs the merges of one more move after `line`.
    void consider(const TracedLine& line, const Advice& last, const Outcome& outcome,
                  bool is_coachs) {
        for (const TilePair met : outcome.pairs()) {
            std::optional<TilePair> pair = line.origin_of(met);
            if (!pair) {
                continue;
            }
            if (travel(pair->second.cell) > travel(pair->first.cell)) {
                std::swap(pair->first, pair->second);
            }
            const Aim aim = aim_of(*pair, line.moves + 1);
            const int score = interest(aim, pair->rank(), line.moves + 1) + (is_coachs ? 4 : 0) +
                              static_cast<int>(outcome.merges().size());
            if (score > best_score_) {
                best_score_ = score;
                plan_ = {.aim = aim, .line = line.tokens, .merges = outcome.merges()};
                plan_.line.insert(plan_.line.end(), last.turns.begin(), last.turns.end());
                plan_.line.push_back(last.move);
                name_tiles(pair->tiles());
                lead_with_merge_at(outcome.destination(met.first.cell), line);
            }
        }
    }

    /// 2 if the move takes the tile to another face, and 1 if it shifts it within its own.
    int travel(Cell cell) const {
        const Shape shape = mover_.shape();
        return shape.place(first_.destination(cell)).face != shape.place(cell).face ? 2
               : first_.shifts(cell)                                                ? 1
                                                                                    : 0;
    }

    void name_tiles(const std::vector<Tile>& tiles) {
        for (const Tile tile : tiles) {
            plan_.tiles.push_back({tile.rank, tile.cell, first_.destination(tile.cell)});
            plan_.lit.push_back(tile.cell);
        }
    }

    void lead_with_merge_at(Cell made, const TracedLine& line) {
        const auto aimed = std::ranges::find_if(
            plan_.merges, [&](const auto& merge) { return merge.made.cell == made; });
        std::rotate(plan_.merges.begin(), aimed, aimed + 1);
        for (const auto& merge : plan_.merges) {
            for (const Tile part : merge.parts) {
                const std::optional<Cell> origin = line.origins[part.cell.index];
                if (origin && std::ranges::find(plan_.lit, *origin) == plan_.lit.end()) {
                    plan_.lit.push_back(*origin);
                }
            }
        }
    }

    /// Two of the largest tiles that the move leaves newly side by side, the one that moves first.
    std::vector<Tile> gathered(std::vector<Tile> tiles) const {
        constexpr std::size_t largest_few = 5;
        const Shape shape = mover_.shape();
        tiles.resize(std::min(tiles.size(), largest_few));
        for (const Tile stays : tiles) {
            for (const Tile comes : tiles) {
                if (first_.shifts(comes.cell) && !are_side_by_side(shape, comes.cell, stays.cell) &&
                    are_side_by_side(shape, first_.destination(comes.cell),
                                     first_.destination(stays.cell))) {
                    return {comes, stays};
                }
            }
        }
        return {};
    }

    void describe_placing() {
        const std::vector<Tile> tiles = tiles_of(mover_.shape(), position_.board);
        if (tiles.empty()) {
            return;
        }
        const std::vector<Tile> two = gathered(tiles);
        if (!two.empty() && advice_.reason.kind != Reason::Kind::NothingCanMerge) {
            plan_.aim = Aim::Gathers;
            name_tiles(two);
        } else {
            plan_.aim = first_.shifts(tiles[0].cell) ? Aim::Shifts : Aim::Keeps;
            name_tiles({tiles[0]});
        }
    }

    void find_anchor() {
        const Shape shape = mover_.shape();
        const Rank top = std::ranges::max(position_.board.ranks);
        if (shape.is_cube() || top == no_tile) {
            return;
        }
        for (const int row : {0, shape.size - 1}) {
            for (const int column : {0, shape.size - 1}) {
                const Cell corner = shape.cell({Face::Front, row, column});
                if (position_.board[corner] == top && !first_.shifts(corner) &&
                    !first_.merges(corner)) {
                    plan_.anchor = Tile{corner, top};
                }
            }
        }
    }

    void find_where_to_look() {
        const Shape shape = mover_.shape();
        for (int index = 0; index < shape.cell_count(); ++index) {
            const Place place = shape.place(Cell(index));
            const auto is_near = [&](Plan::Trip tile) {
                const Place at = shape.place(shape.is_cube() ? tile.from : plan_.tiles[0].from);
                return shape.is_cube() ? at.face == place.face
                                       : at.row == place.row || at.column == place.column;
            };
            if (std::ranges::any_of(plan_.tiles, is_near)) {
                plan_.look.emplace_back(index);
            }
        }
    }

    const MoveGrader& grader_;
    const Mover& mover_;
    const Position& position_;
    const Advice& advice_;
    Outcome first_;
    ReadyPairs ready_;
    Plan plan_;
    int best_score_ = INT_MIN;
};

}  // namespace

Plan make_plan(const MoveGrader& grader, const Position& position, const Advice& advice) {
    return Planner(grader, position, advice).run();
}

}  // namespace cube2048::coach

// Says why one move is worse than another, in facts that a player can check on the board.

#include <cmath>

#include "cube2048/scramble.hpp"
#include "engine/coach/teaching/move_grader.hpp"
#include "engine/coach/teaching/outcome.hpp"

namespace cube2048::coach {
namespace {

/// From a 32 up, which tiles merge matters more than how many.
constexpr Rank notable_rank = 5;

bool is_about_distance(Flaw::Kind kind) {
    using enum Flaw::Kind;
    return kind == PartsPair || kind == MissesLineUp || kind == DrawsPiecesApart;
}

class FlawFinder {
public:
    FlawFinder(const MoveGrader& grader, const Position& position, const Verdict& verdict)
        : mover_(grader.mover()),
          closeness_(grader.closeness()),
          position_(position),
          board_(position.board),
          pieces_(pieces_of(mover_.rules(), board_)),
          verdict_(verdict),
          tried_(mover_, position, grader.step_of(verdict.tried.advice)),
          best_(mover_, position, grader.step_of(verdict.best.advice)),
          ready_after_(mover_, tried_.position()) {
        for (const Plan::Trip tile : verdict.best.plan.tiles) {
            aimed_at_.push_back({tile.from, tile.rank});
        }
    }

    Flaw find() const {
        using enum Flaw::Kind;
        if (verdict_.tried.advice.reason.kind == Reason::Kind::GoalOutOfReach) {
            return {LosesPuzzle, aimed_at_};
        }
        // The other flaws count merges and distances on a bare board.
        if (!position_.fittings.empty()) {
            return {misses_merge()     ? MissesMerge
                    : misses_line_up() ? MissesLineUp
                                       : Weaker,
                    aimed_at_};
        }
        Flaw flaw = pieces_.left > 1 ? among_pieces() : among_all_tiles();
        // A player names tiles by their value, so it must not be false of any two of that value.
        const bool is_belied = !flaw.tiles.empty() &&
                               (flaw.kind == Weaker ? aims_at(flaw.tiles[0].rank)
                                                    : is_about_distance(flaw.kind) &&
                                                          readies_a_pair_of(flaw.tiles[0].rank));
        return is_belied ? Flaw{Unexplained, flaw.tiles} : flaw;
    }

private:
    using Aim = Plan::Aim;

    bool aims_at(Rank rank) const {
        return std::ranges::count(verdict_.tried.plan.tiles, rank, &Plan::Trip::rank) > 0;
    }

    bool readies_a_pair_of(Rank rank) const {
        const auto has = [&](const std::vector<TilePair>& pairs) {
            return std::ranges::count(pairs, rank, &TilePair::rank) > 0;
        };
        return has(ready_after_.all()) || has(tried_.pairs());
    }

    /// In a Scramble, small tiles matter only when the coach's own move is for them.
    Flaw among_pieces() const {
        using enum Flaw::Kind;
        if (const auto parted = largest_parted(); parted && pieces_.includes(parted->rank())) {
            return {PartsPair, parted->tiles()};
        }
        if (misses_merge()) {
            return {MissesMerge, aimed_at_};
        }
        if (misses_line_up()) {
            return {MissesLineUp, aimed_at_};
        }
        if (const std::vector<Tile> apart = pieces_drawn_apart(); !apart.empty()) {
            return {DrawsPiecesApart, apart};
        }
        return {Weaker, aimed_at_};
    }

    Flaw among_all_tiles() const {
        using enum Flaw::Kind;
        const std::optional<Tile> anchor = verdict_.best.plan.anchor;
        if (anchor && anchor->rank >= notable_rank && !verdict_.tried.plan.anchor &&
            !tried_.merges(anchor->cell) && !is_corner(tried_.destination(anchor->cell))) {
            return {LeavesCorner, {*anchor}};
        }
        const std::optional<TilePair> parted = largest_parted();
        if (parted && parted->rank() >= aimed_at_[0].rank) {
            return {PartsPair, parted->tiles()};
        }
        const int count = static_cast<int>(tried_.merges().size());
        const int better_count = static_cast<int>(best_.merges().size());
        const bool has_fewer = count > 0 && count < better_count;
        if (misses_merge() && (!has_fewer || aimed_at_[0].rank >= notable_rank)) {
            return {MissesMerge, aimed_at_};
        }
        if (has_fewer) {
            return {MergesFewer, aimed_at_, count, better_count};
        }
        if (misses_line_up()) {
            return {MissesLineUp, aimed_at_};
        }
        if (parted) {
            return {PartsPair, parted->tiles()};
        }
        if (const std::vector<Tile> split = largest_split(); !split.empty()) {
            return {SplitsLargeTiles, split};
        }
        const bool is_idle = count == 0 && all_merges_waiting(mover_, tried_.board()) <=
                                               all_merges_waiting(mover_, board_);
        return {is_idle ? GainsNothing : Weaker, aimed_at_};
    }

    std::vector<Tile> pieces_drawn_apart() const {
        std::vector<Tile> pieces = tiles_of(mover_.shape(), board_);
        std::erase_if(pieces, [&](Tile tile) {
            return !pieces_.includes(tile.rank) || tried_.merges(tile.cell);
        });
        for (auto one = pieces.begin(); one != pieces.end(); ++one) {
            for (auto other = one + 1; other != pieces.end() && other->rank == one->rank; ++other) {
                const auto gap_after = [&](const Outcome& move) {
                    return closeness_.of(move.board(), move.destination(one->cell),
                                         move.destination(other->cell));
                };
                if (gap_after(tried_) > closeness_.of(board_, one->cell, other->cell) &&
                    (best_.joins({*one, *other}) || gap_after(tried_) > gap_after(best_))) {
                    return {*one, *other};
                }
            }
        }
        return {};
    }

    bool is_corner(Cell cell) const {
        const Place place = mover_.shape().place(cell);
        const int last = mover_.shape().size - 1;
        return place.row % last == 0 && place.column % last == 0;
    }

    bool leaves_apart(TilePair pair) const {
        return tried_.leaves_unmerged(pair) && !ready_after_.includes(tried_.after(pair));
    }

    /// Among the pairs that the coach's move merges or keeps ready.
    std::optional<TilePair> largest_parted() const {
        const ReadyPairs ready(mover_, position_);
        const ReadyPairs kept(mover_, best_.position());
        std::optional<TilePair> largest;
        for (const TilePair pair : ready.all()) {
            if (leaves_apart(pair) && (best_.joins(pair) || kept.includes(best_.after(pair))) &&
                (!largest || pair.rank() > largest->rank())) {
                largest = pair;
            }
        }
        return largest;
    }

    std::vector<Tile> largest_split() const {
        const Shape shape = mover_.shape();
        std::vector<Tile> large = tiles_of(shape, board_);
        std::erase_if(
            large, [&](Tile tile) { return tile.rank < notable_rank || tried_.merges(tile.cell); });
        for (const Tile one : large) {
            for (const Tile other : large) {
                const auto touch_after = [&](const Outcome& move) {
                    return are_side_by_side(shape, move.destination(one.cell),
                                            move.destination(other.cell));
                };
                if (are_side_by_side(shape, one.cell, other.cell) && touch_after(best_) &&
                    !touch_after(tried_)) {
                    return {one, other};
                }
            }
        }
        return {};
    }

    bool misses_merge() const {
        const Plan& plan = verdict_.best.plan;
        return plan.aim == Aim::Merges &&
               (tried_.merges().empty() || tried_.merges()[0].made.rank < plan.merges[0].made.rank);
    }

    bool misses_line_up() const {
        const Aim aim = verdict_.best.plan.aim;
        return (aim == Aim::LinesUp || aim == Aim::ClearsWay) &&
               leaves_apart({aimed_at_[0], aimed_at_[1]});
    }

    const Mover& mover_;
    const ClosenessTable& closeness_;
    const Position& position_;
    const Board& board_;
    Pieces pieces_;
    const Verdict& verdict_;
    Outcome tried_;
    Outcome best_;
    ReadyPairs ready_after_;
    /// The tiles that the coach's move is for.
    std::vector<Tile> aimed_at_;
};

}  // namespace

void weigh_sequel(Verdict& verdict, const Events& next_move) {
    Flaw& flaw = verdict.flaw;
    const bool is_merged =
        !flaw.tiles.empty() &&
        std::ranges::count(next_move.merges, flaw.tiles[0].rank + 1, &Tile::rank) > 0;
    if (is_merged && (is_about_distance(flaw.kind) || flaw.kind == Flaw::Kind::Weaker)) {
        flaw.kind = Flaw::Kind::Unexplained;
    }
}

Verdict make_verdict(const MoveGrader& grader, const Position& position,
                     const Comparison& comparison) {
    Verdict verdict{.tried = {comparison.tried, make_plan(grader, position, comparison.tried),
                              comparison.loss, grade_of(comparison.loss)},
                    .best = {comparison.best, make_plan(grader, position, comparison.best)}};
    if (!verdict.is_accepted()) {
        verdict.flaw = FlawFinder(grader, position, verdict).find();
    }
    if (comparison.basis == Comparison::Basis::Solver ? !comparison.loses_goal()
                                                      : is_reassembling(grader.rules(), position)) {
        verdict.moves_lost = static_cast<int>(std::lround(comparison.loss));
    }
    return verdict;
}

}  // namespace cube2048::coach

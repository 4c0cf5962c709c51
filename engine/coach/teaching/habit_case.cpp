// Puts each move's loss down to one habit at most, by what the coach's move did and it did not.

#include "engine/coach/teaching/habit_case.hpp"

#include <algorithm>

#include "cube2048/scramble.hpp"
#include "engine/coach/teaching/outcome.hpp"

namespace cube2048::coach {
namespace {

/// In moves: how long a pair waits, or a face goes without a slide, before it is neglect.
constexpr std::uint32_t long_wait = 8;
constexpr std::uint32_t long_neglect = 40;
/// Longer than the coach leaves a pair, so any mistake that does nothing for it is a case.
constexpr std::uint32_t overdue = 100;

/// A Scramble's pieces; otherwise tiles from 32 up that are within four doublings of the largest.
std::vector<Tile> large_tiles(const Rules& rules, const Board& board) {
    const int least = is_scramble(rules) ? pieces_of(rules, board).smallest
                                         : std::max(5, std::ranges::max(board.ranks) - 4);
    std::vector<Tile> tiles = tiles_of(rules.shape, board);
    std::erase_if(tiles, [&](Tile tile) { return tile.rank < least; });
    return tiles;
}

/// How many faces the cells lie on; on a flat board, how many groups they form.
std::uint32_t spread_of(Shape shape, const std::vector<Cell>& cells) {
    std::vector<std::size_t> groups;
    std::uint32_t count = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        groups.push_back(next);
        ++count;
        for (std::size_t earlier = 0; earlier < next; ++earlier) {
            const Cell a = cells[earlier];
            const Cell b = cells[next];
            const bool together = shape.is_cube() ? shape.place(a).face == shape.place(b).face
                                                  : a == b || are_side_by_side(shape, a, b);
            if (const std::size_t group = groups[earlier]; together && group != next) {
                std::ranges::replace(groups, group, next);
                --count;
            }
        }
    }
    return count;
}

/// One move that lost something, beside the coach's.
class HabitCase {
public:
    HabitCase(const ReviewedGame& reviewed, const Position& position, const MoveAges& ages,
              const Step& played)
        : grader_(reviewed.grader),
          mover_(grader_.mover()),
          board_(position.board),
          ply_(position.moves),
          ages_(ages),
          played_step_(played),
          best_step_(mover_.steps()[reviewed.notes[ply_].best]),
          played_(mover_, position, played),
          best_(mover_, position, best_step_),
          large_(large_tiles(mover_.rules(), board_)) {}

    /// The habit that this is a case of, without its totals.
    std::optional<Habit> habit() const {
        for (const auto test :
             {&HabitCase::face_ignored, &HabitCase::scattered_tiles, &HabitCase::idle_twist,
              &HabitCase::pair_left_waiting, &HabitCase::single_merge, &HabitCase::pair_overdue}) {
            if (std::optional<Habit> found = (this->*test)()) {
                found->ply = ply_;
                return found;
            }
        }
        return std::nullopt;
    }

private:
    using enum Habit::Kind;

    std::optional<Habit> face_ignored() const {
        const Face face = best_step_.face;
        const std::uint32_t span = ply_ - ages_.unslid_since[static_cast<int>(face)];
        if (best_.pairs().empty() || span < long_neglect ||
            (played_step_.move.is_slide() && played_step_.face == face)) {
            return std::nullopt;
        }
        return Habit{
            .kind = FaceIgnored, .tiles = best_.pairs()[0].tiles(), .span = span, .face = face};
    }

    std::uint32_t spread_after(const Outcome* outcome) const {
        std::vector<Cell> cells;
        cells.reserve(large_.size());
        for (const Tile tile : large_) {
            cells.push_back(outcome == nullptr ? tile.cell : outcome->destination(tile.cell));
        }
        return spread_of(mover_.shape(), cells);
    }

    std::optional<Habit> scattered_tiles() const {
        const std::uint32_t spread = spread_after(&played_);
        if (spread <= spread_after(nullptr) || spread <= spread_after(&best_)) {
            return std::nullopt;
        }
        return Habit{.kind = ScatteredTiles, .tiles = large_, .span = spread};
    }

    std::vector<TilePair> large_pairs() const {
        std::vector<TilePair> pairs;
        for (auto first = large_.begin(); first != large_.end(); ++first) {
            for (auto second = first + 1; second != large_.end(); ++second) {
                if (can_merge(mover_.rules().tiles, first->rank, second->rank)) {
                    pairs.push_back({*first, *second});
                }
            }
        }
        return pairs;
    }

    /// By how many steps of closeness a move brings a pair nearer. A merge outdoes them all.
    int nearing(TilePair pair, const Outcome& outcome) const {
        if (!outcome.leaves_unmerged(pair)) {
            return closeness_count;
        }
        const auto gap = [&](const Board& board, TilePair two) {
            return static_cast<int>(grader_.closeness().of(board, two.first.cell, two.second.cell));
        };
        return gap(board_, pair) - gap(outcome.board(), outcome.after(pair));
    }

    std::optional<Habit> idle_twist() const {
        const std::vector<Tile> tiles = tiles_of(mover_.shape(), board_);
        if (!played_step_.move.is_twist() || tiles.empty() ||
            all_merges_waiting(mover_, played_.board()) > all_merges_waiting(mover_, board_) ||
            std::ranges::any_of(large_pairs(),
                                [&](TilePair pair) { return nearing(pair, played_) > 0; })) {
            return std::nullopt;
        }
        return Habit{.kind = IdleTwists, .tiles = {tiles[0]}};
    }

    /// The largest pair that has waited so long, and passes the test.
    template <class Test>
    std::optional<Habit> pair_waiting(std::uint32_t least, const Test& was_passed_over) const {
        for (const TilePair pair : large_pairs()) {
            const std::uint32_t span = ply_ - std::max(ages_.born[pair.first.cell.index],
                                                       ages_.born[pair.second.cell.index]);
            if (span >= least && was_passed_over(pair)) {
                // Named in full, because g++ 12 crashes on a `using enum` name in a template.
                return Habit{
                    .kind = Habit::Kind::PairLeftWaiting, .tiles = pair.tiles(), .span = span};
            }
        }
        return std::nullopt;
    }

    std::optional<Habit> pair_left_waiting() const {
        return pair_waiting(long_wait, [&](TilePair pair) {
            return nearing(pair, best_) > std::max(0, nearing(pair, played_));
        });
    }

    std::optional<Habit> pair_overdue() const {
        return pair_waiting(overdue, [&](TilePair pair) { return nearing(pair, played_) <= 0; });
    }

    std::optional<Habit> single_merge() const {
        if (played_.merges().size() != 1 || best_.merges().size() < 2) {
            return std::nullopt;
        }
        Habit habit{.kind = SingleMerges, .face = best_step_.face};
        for (const auto& merge : best_.merges()) {
            habit.tiles.insert(habit.tiles.end(), merge.parts.begin(), merge.parts.end());
        }
        return habit;
    }

    const MoveGrader& grader_;
    const Mover& mover_;
    const Board& board_;
    std::uint32_t ply_;
    const MoveAges& ages_;
    const Step& played_step_;
    const Step& best_step_;
    Outcome played_;
    Outcome best_;
    std::vector<Tile> large_;
};

}  // namespace

void MoveAges::note(std::uint32_t ply, const Step& step, const Events& events) {
    const auto before = born;
    for (const Carry carry : step.carries) {
        born[carry.to.index] = before[carry.from.index];
    }
    for (const Events::Glide& glide : events.glides) {
        born[glide.to.index] = before[glide.from.index];
    }
    for (const std::vector<Tile>* made : {&events.merges, &events.new_tiles}) {
        for (const Tile tile : *made) {
            born[tile.cell.index] = ply + 1;
        }
    }
    if (step.move.is_twist()) {
        ++twists;
    } else {
        unslid_since[static_cast<int>(step.face)] = ply + 1;
    }
}

std::optional<Habit> habit_behind(const ReviewedGame& reviewed, const Position& position,
                                  const MoveAges& ages, const Step& played) {
    return HabitCase(reviewed, position, ages, played).habit();
}

}  // namespace cube2048::coach

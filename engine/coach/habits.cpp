// Puts each move's loss down to one habit at most, by what the coach's move did and it did not.

#include <algorithm>
#include <array>

#include "cube2048/scramble.hpp"
#include "engine/coach/outcome.hpp"
#include "engine/coach/study.hpp"

namespace cube2048::coach {
namespace {

/// In moves: how long a pair waits, or a face goes without a slide, before it is neglect.
constexpr std::uint32_t long_wait = 8;
constexpr std::uint32_t long_neglect = 40;
/// Less than this is a slip, and no habit.
constexpr std::uint32_t fewest_cases = 3;
constexpr float least_cost = 1.5F;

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

/// What the game so far adds to a position.
struct Past {
    /// The ply since which each cell's tile has had its value.
    std::array<std::uint32_t, max_cells> born{};
    /// The ply since which each face has not been slid.
    std::array<std::uint32_t, all_faces.size()> unslid_since{};
    std::uint32_t twists = 0;

    void note(std::uint32_t ply, const Step& step, const Events& events) {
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
};

/// One move that lost something, beside the coach's.
class Slip {
public:
    Slip(const Study& study, const Position& position, const Past& past, const Step& played)
        : examiner_(study.examiner),
          mover_(examiner_.mover()),
          board_(position.board),
          ply_(position.moves),
          past_(past),
          played_step_(played),
          best_step_(mover_.steps()[study.notes[ply_].best]),
          played_(mover_, board_, played),
          best_(mover_, board_, best_step_),
          large_(large_tiles(mover_.rules(), board_)) {}

    /// The habit that this is a case of, without its totals.
    std::optional<Habit> habit() const {
        for (const auto test : {&Slip::face_ignored, &Slip::scattered_tiles, &Slip::idle_twist,
                                &Slip::pair_left_waiting, &Slip::single_merge}) {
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
        const std::uint32_t span = ply_ - past_.unslid_since[static_cast<int>(face)];
        if (best_.pairs().empty() || span < long_neglect ||
            (played_step_.move.is_slide() && played_step_.face == face)) {
            return std::nullopt;
        }
        return Habit{
            .kind = FaceIgnored, .tiles = best_.pairs()[0].tiles(), .span = span, .face = face};
    }

    std::uint32_t spread_after(const Outcome* outcome) const {
        std::vector<Cell> cells;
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
            return static_cast<int>(
                examiner_.closeness().of(board, two.first.cell, two.second.cell));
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

    std::optional<Habit> pair_left_waiting() const {
        for (const TilePair pair : large_pairs()) {
            const std::uint32_t span = ply_ - std::max(past_.born[pair.first.cell.index],
                                                       past_.born[pair.second.cell.index]);
            if (span >= long_wait && nearing(pair, best_) > std::max(0, nearing(pair, played_))) {
                return Habit{.kind = PairLeftWaiting, .tiles = pair.tiles(), .span = span};
            }
        }
        return std::nullopt;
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

    const Examiner& examiner_;
    const Mover& mover_;
    const Board& board_;
    std::uint32_t ply_;
    const Past& past_;
    const Step& played_step_;
    const Step& best_step_;
    Outcome played_;
    Outcome best_;
    std::vector<Tile> large_;
};

/// The cases of one habit.
struct Cases {
    Habit clearest;
    float clarity = 0;
    std::uint32_t count = 0;
    float cost = 0;

    /// Neglect shows best where it has lasted longest, and the rest where they cost most.
    void add(const Habit& habit, float loss) {
        const bool is_neglect =
            habit.kind == Habit::Kind::PairLeftWaiting || habit.kind == Habit::Kind::FaceIgnored;
        const float its_clarity =
            is_neglect ? static_cast<float>(habit.span) * static_cast<float>(habit.tiles[0].rank)
                       : loss;
        if (its_clarity > clarity) {
            clarity = its_clarity;
            clearest = habit;
        }
        ++count;
        cost += loss;
    }
};

/// An idle twist concerns the tiles that the coach would have played for.
std::vector<Tile> tiles_of_better_plan(const Study& study, std::uint32_t ply) {
    const Mover& mover = study.examiner.mover();
    const Position position = study.game.position_after(ply);
    const Advice better = mover.spell(position.hold, mover.steps()[study.notes[ply].best]);
    std::vector<Tile> tiles;
    for (const auto trip : make_plan(study.examiner, position, better).tiles) {
        tiles.push_back({trip.from, trip.rank});
    }
    return tiles;
}

}  // namespace

std::vector<Habit> find_habits(const Study& study) {
    std::array<Cases, all_habits.size()> by_kind;
    std::array<Cases, all_faces.size()> by_ignored_face;
    Past past;
    Events events;
    Position position = study.game.position_after(0);
    for (std::uint32_t index = 0; index < study.moves.size(); ++index) {
        const Ply ply = study.game.plies()[index];
        const Step& played = study.examiner.mover().step_of(ply.hold, ply.move);
        const ReviewedMove move = study.moves[index];
        if (const auto habit = move.grade == Grade::Best
                                   ? std::nullopt
                                   : Slip(study, position, past, played).habit()) {
            (habit->kind == Habit::Kind::FaceIgnored
                 ? by_ignored_face[static_cast<int>(habit->face)]
                 : by_kind[static_cast<int>(habit->kind)])
                .add(*habit, move.loss);
        }
        replay(study.game.rules(), position, ply, &events);
        past.note(index, played, events);
    }
    by_kind[static_cast<int>(Habit::Kind::FaceIgnored)] =
        std::ranges::max(by_ignored_face, {}, &Cases::cost);

    std::vector<Habit> habits;
    for (const Cases& cases : by_kind) {
        if (cases.count < fewest_cases || cases.cost < least_cost) {
            continue;
        }
        Habit& habit = habits.emplace_back(cases.clearest);
        habit.count = cases.count;
        habit.cost = cases.cost;
        if (habit.kind == Habit::Kind::IdleTwists) {
            habit.span = past.twists;
            habit.tiles = tiles_of_better_plan(study, habit.ply);
        }
    }
    std::ranges::sort(habits, {},
                      [](const Habit& habit) { return std::pair(-habit.cost, habit.kind); });
    return habits;
}

}  // namespace cube2048::coach

#include "engine/coach/solver/lower_bound.hpp"

#include <bit>

namespace cube2048::coach {
namespace {

/// The merges that make the tiles of one size. They must all come before those of larger sizes.
struct Round {
    int merges;
    /// Where the tiles that it merges begin in the board's list.
    int first_tile;
};

/// Counts tiles rank by rank, from the largest down.
class RankCounter {
public:
    struct Count {
        int loose = 0;
        int fixed = 0;
    };

    explicit RankCounter(std::span<const Occupant> tiles) : tiles_(tiles) {}

    int counted() const { return static_cast<int>(next_); }

    Count take(int rank) {
        Count count;
        for (; next_ < tiles_.size() && tiles_[next_].rank == rank; ++next_) {
            ++(tiles_[next_].is_loose() ? count.loose : count.fixed);
        }
        return count;
    }

private:
    std::span<const Occupant> tiles_;
    std::size_t next_ = 0;
};

using FaceSet = unsigned;

/// Where the tiles are if a twist carries off all those of the `moved` faces, and no others.
FaceSet after_carrying(FaceSet faces, FaceSet moved, Axis axis, Spin spin) {
    FaceSet after = faces & ~moved;
    for (const Face face : all_faces) {
        if ((moved >> static_cast<int>(face) & 1) != 0) {
            after |=
                1U << static_cast<int>(face_towards(rotated(frame_of(face).normal, axis, spin)));
        }
    }
    return after;
}

/// A twist may carry off any of the faces that it runs across. One that leaves some tiles of a
/// face behind does no better, as it fills all the faces that leaving them all behind would.
std::array<std::uint8_t, 64> twists_to_gather() {
    constexpr std::uint8_t unknown = 99;
    std::array<std::uint8_t, 64> needed{};
    for (FaceSet faces = 0; faces < needed.size(); ++faces) {
        needed[faces] = std::popcount(faces) <= 1 ? 0 : unknown;
    }
    for (std::uint8_t twists = 1; std::ranges::max(needed) == unknown; ++twists) {
        for (FaceSet faces = 0; faces < needed.size(); ++faces) {
            for (FaceSet moved = faces; moved != 0 && needed[faces] == unknown;
                 moved = (moved - 1) & faces) {
                for (const Axis axis : all_axes) {
                    for (const Spin spin : all_spins) {
                        if (needed[after_carrying(faces, moved, axis, spin)] < twists) {
                            needed[faces] = twists;
                        }
                    }
                }
            }
        }
    }
    return needed;
}

}  // namespace

MergeCounter::MergeCounter(const Rules& rules, const SparseBoard& start)
    : rules_(rules), merges_a_slide_(rules.shape.size * most_merges_in_a_line(rules)) {
    // No move changes the total.
    std::uint64_t total = 0;
    for (const Occupant tile : start.occupants()) {
        total += value_of_tile(rules.tiles, tile.rank);
    }
    const std::uint64_t goal = value_of_tile(rules.tiles, rules.goal);
    while (least_essential_ < rules.goal &&
           total >= goal + value_of_tile(rules.tiles, least_essential_)) {
        ++least_essential_;
    }
}

MergeNeeds MergeCounter::needs_of(const SparseBoard& board) const {
    const std::span<const Occupant> tiles = board.occupants();
    if (!tiles.empty() && tiles.front().rank >= rules_.goal) {
        return {};
    }

    // Work down from the goal. Each tile that is missing takes a merge of two of the next size,
    // and tiles on the board stand in for as many of those as they can.
    RankCounter counter(tiles);
    std::array<Round, rank_limit> rounds;
    int round_count = 0;
    for (int rank = rules_.goal - 1, missing = 1; missing > 0; --rank) {
        if (rank == no_tile || missing > max_cells) {
            return {MergeNeeds::unreachable};
        }
        rounds[round_count++] = {missing, counter.counted()};
        const auto [loose, fixed] = counter.take(rank);
        if (rules_.tiles == Tiles::Threes && rank < three) {
            // A 3 takes a 2 and a 1, and nothing makes those.
            if (std::min(loose, counter.take(1).loose) < missing) {
                return {MergeNeeds::unreachable};
            }
            break;
        }
        // Two fixed tiles never merge with each other.
        missing = 2 * missing - loose - std::min(fixed, missing);
    }

    MergeNeeds needs{.essential = static_cast<int>(tiles.size())};
    while (needs.essential > 0 && tiles[needs.essential - 1].rank < least_essential_) {
        --needs.essential;
    }
    if (rules_.merge == MergeRule::Chain) {
        // One slide passes over a line again and again, and each pass leaves a tile fewer.
        needs.slides = (round_count - 1) / (rules_.shape.size - 1) + 1;
        return needs;
    }

    // A face has room for only so many merges at once. So a round and those below it fill some
    // slides, with a few merges over for one more, and each round above takes a slide after that.
    for (int above = round_count, filled = 0, over = 0; above-- > 0;) {
        for (over += rounds[above].merges; over > merges_a_slide_; over -= merges_a_slide_) {
            ++filled;
        }
        const int slides = filled + 1 + above;
        if (slides > needs.slides || (slides == needs.slides && over > needs.urgent_merges)) {
            needs = {slides, needs.essential, rounds[above].first_tile, over};
        }
    }
    return needs;
}

Gathering::Gathering(const Mover& mover)
    : first_twist_(static_cast<int>(mover.slides().size())),
      twist_count_(static_cast<int>(mover.twists().size())) {
    static const std::array<std::uint8_t, 64> table = twists_to_gather();
    twists_needed_ = table;
    const auto face_of = [&](Cell cell) {
        return static_cast<std::uint8_t>(1 << static_cast<int>(mover.shape().place(cell).face));
    };
    for (int i = 0; i < mover.shape().cell_count(); ++i) {
        faces_of_cell_[i].after.fill(face_of(Cell(i)));
    }
    for (const Step& twist : mover.twists()) {
        for (const Carry carry : twist.carries) {
            faces_of_cell_[carry.from.index].after[twist.index - first_twist_] = face_of(carry.to);
        }
    }
}

}  // namespace cube2048::coach

#pragma once

#include <array>
#include <cstdint>

#include "engine/coach/solver/sparse_mover.hpp"

// How many moves the goal needs at least: so many slides to merge, plus so many twists to gather.
// They add up because no move is both. Proofs rest on this, so neither may ever be too high;
// docs/solver.md has the argument.

namespace cube2048::coach {

/// What the values of a board's tiles demand, wherever they lie. Only a merge changes it.
struct MergeNeeds {
    static constexpr int unreachable = 1 << 20;

    /// 0 once the goal is made.
    int slides = 0;
    /// How many tiles, from the largest on, the goal cannot do without. The others may block or
    /// serve as stops, but need not be gathered.
    int essential = 0;
    /// A slide lowers `slides` only if it makes `urgent_merges` merges among the tiles from this
    /// place in the list on, which are the smallest.
    int first_urgent = 0;
    int urgent_merges = 1;
};

/// Works out the `MergeNeeds` of one board, and of all those that it leads to.
class MergeCounter {
public:
    MergeCounter(const Rules& rules, const SparseBoard& start);

    MergeNeeds needs_of(const SparseBoard& board) const;

private:
    const Rules& rules_;
    int merges_a_slide_;
    /// Without a tile this large, the others add up to less than the goal.
    Rank least_essential_ = 1;
};

/// The twists that it takes to bring some tiles onto one face, if slides could put each anywhere
/// on its own face for free.
class Gathering {
public:
    /// A bit for each face that holds one of the tiles: after each twist, and last as they lie.
    struct alignas(16) Faces {
        std::array<std::uint8_t, 32> after{};
    };

    explicit Gathering(const Mover& mover);

    Faces faces_of(std::span<const Occupant> tiles) const {
        Faces faces;
        for (const Occupant tile : tiles) {
            const Faces& its = faces_of_cell_[tile.cell.index];
            for (std::size_t i = 0; i < faces.after.size(); ++i) {
                faces.after[i] |= its.after[i];
            }
        }
        return faces;
    }

    int twists_needed(const Faces& faces) const { return twists_needed_[faces.after.back()]; }

    /// The twists after which no more than `most` are needed.
    StepSet twists_leaving(const Faces& faces, int most) const {
        StepSet twists = 0;
        for (int twist = twist_count_; twist-- > 0;) {
            twists = 2 * twists + (twists_needed_[faces.after[twist]] <= most ? 1 : 0);
        }
        return twists << first_twist_;
    }

private:
    int first_twist_;
    int twist_count_;
    /// For each set of faces.
    std::array<std::uint8_t, 64> twists_needed_;
    std::array<Faces, max_cells> faces_of_cell_{};
};

}  // namespace cube2048::coach

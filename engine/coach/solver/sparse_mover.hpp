#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/coach/moves/mover.hpp"
#include "engine/coach/solver/sparse_board.hpp"

namespace cube2048::coach {

/// A bit for each of `Mover::steps()`. The largest cube has 54.
using StepSet = std::uint64_t;

constexpr StepSet only_step(int index) { return StepSet{1} << index; }

/// In one pass, so under `merge: chain` there may be more.
inline int most_merges_in_a_line(const Rules& rules) {
    return rules.tiles == Tiles::Threes ? 1 : rules.shape.size / 2;
}

/// Makes a mover's steps on a `SparseBoard`, fittings included. The mover must outlive it.
class SparseMover {
public:
    enum class Change : std::uint8_t { None, Moved, Merged };

    explicit SparseMover(const Mover& mover);

    StepSet slides() const { return slides_; }

    /// The legal twists that move something, and the slides of the faces that have a loose tile.
    StepSet steps_to_try(const SparseBoard& board) const;

    /// The slides that might make so many merges among these tiles. No other slide does.
    StepSet merging_slides(std::span<const Occupant> tiles, int merges = 1) const;

    /// `merging` must hold the board's `merging_slides`. After `Change::None`, `to` means nothing.
    Change make(int step, StepSet merging, const SparseBoard& from, SparseBoard& to) const;

    /// The steps that need not be tried after this one: the twist that takes it back, and earlier
    /// steps that touch none of its cells, as those give the same board when made first.
    StepSet needless_after(int step) const { return needless_after_[step]; }

private:
    struct CellFacts {
        /// A bit for its row and one for its column, among all those of the board.
        std::uint64_t lines = 0;
        /// The twists that take it elsewhere.
        StepSet moving_twists = 0;
        /// The twists of the layers that hold it.
        StepSet holding_twists = 0;
        StepSet slides = 0;
    };

    /// Of a slide: a cell's line times `line_stride`, plus its slot in the line.
    using Spot = std::uint8_t;
    static constexpr int line_stride = Shape::max_flat;
    static constexpr Spot off_the_face = 64;

    /// The occupants of a slide's face: a bit for each spot, and who is there.
    struct FaceSpots {
        std::uint64_t taken = 0;
        std::array<std::uint8_t, off_the_face + 1> who;
    };

    void learn_slide(const Step& slide);
    void learn_twist(const Step& twist);
    FaceSpots spots_of(int slide, const SparseBoard& from, SparseBoard& to) const;
    Change pack(int slide, const SparseBoard& from, SparseBoard& to) const;
    Change slide_by_line(int slide, const SparseBoard& from, SparseBoard& to) const;

    const Mover& mover_;
    int slide_count_;
    StepSet slides_;
    bool is_threes_;
    int merges_a_line_;
    std::array<CellFacts, max_cells> cells_{};
    std::array<StepSet, 64> slides_along_line_{};
    /// For each step and cell: a slide's `Spot`, or the cell that a twist takes it to.
    std::vector<std::array<std::uint8_t, max_cells>> targets_;
    /// For each slide: the cell at each spot.
    std::vector<std::array<Cell, off_the_face>> cell_at_;
    std::vector<StepSet> needless_after_;
};

}  // namespace cube2048::coach

#include "engine/coach/solver/sparse_mover.hpp"

#include <bit>
#include <numeric>

#include "engine/rules/line.hpp"

namespace cube2048::coach {

SparseMover::SparseMover(const Mover& mover)
    : mover_(mover),
      slide_count_(static_cast<int>(mover.slides().size())),
      slides_(only_step(slide_count_) - 1),
      is_threes_(mover.rules().tiles == Tiles::Threes),
      merges_a_line_(most_merges_in_a_line(mover.rules())),
      targets_(mover.steps().size()),
      cell_at_(mover.slides().size()),
      needless_after_(mover.steps().size()) {
    for (const Step& slide : mover.slides()) {
        learn_slide(slide);
    }
    for (const Step& twist : mover.twists()) {
        learn_twist(twist);
    }
    for (const Step& step : mover.steps()) {
        StepSet overlapping = 0;
        for (const CellFacts& cell : std::span(cells_).first(mover.shape().cell_count())) {
            const StepSet touching = cell.slides | cell.holding_twists;
            overlapping |= (touching & only_step(step.index)) != 0 ? touching : 0;
        }
        needless_after_[step.index] = (only_step(step.index) - 1) & ~overlapping;
    }
    for (const Step& twist : mover.twists()) {
        needless_after_[twist.index] |=
            only_step(mover.step_of(Hold(), twist.move.inverse()).index);
    }
}

void SparseMover::learn_slide(const Step& slide) {
    const int size = mover_.shape().size;
    targets_[slide.index].fill(off_the_face);
    for (int line = 0; line < size; ++line) {
        // Slides come in opposite pairs, which see the same lines.
        const int line_bit = slide.index / 2 * size + line;
        slides_along_line_[line_bit] |= only_step(slide.index);
        for (int slot = 0; slot < size; ++slot) {
            const Cell cell = slide.lines[line * size + slot];
            const auto spot = static_cast<Spot>(line * line_stride + slot);
            targets_[slide.index][cell.index] = spot;
            cell_at_[slide.index][spot] = cell;
            cells_[cell.index].lines |= std::uint64_t{1} << line_bit;
            cells_[cell.index].slides |= only_step(slide.index);
        }
    }
}

void SparseMover::learn_twist(const Step& twist) {
    auto& targets = targets_[twist.index];
    std::iota(targets.begin(), targets.end(), std::uint8_t{0});
    for (const Carry carry : twist.carries) {
        targets[carry.from.index] = carry.to.index;
        CellFacts& cell = cells_[carry.from.index];
        cell.holding_twists |= only_step(twist.index);
        cell.moving_twists |= carry.to != carry.from ? only_step(twist.index) : 0;
    }
}

StepSet SparseMover::steps_to_try(const SparseBoard& board) const {
    StepSet steps = 0;
    StepSet held = 0;
    for (const Occupant occupant : board.occupants()) {
        const CellFacts& cell = cells_[occupant.cell.index];
        if (occupant.is_loose()) {
            steps |= cell.moving_twists | cell.slides;
        } else {
            steps |= cell.moving_twists;
            held |= is_bolted(occupant.fitting) ? cell.holding_twists : 0;
        }
    }
    const bool is_full = std::ssize(board.occupants()) == mover_.shape().cell_count();
    return is_full ? steps & slides_ : steps & ~held;
}

StepSet SparseMover::merging_slides(std::span<const Occupant> tiles, int merges) const {
    // Equal tiles are neighbours in the list. With threes, the 1s count with the 2s before them.
    const Rank lowest = is_threes_ ? 2 : 1;
    std::uint64_t twice = 0;
    std::uint64_t once = 0;
    Rank rank = no_tile;
    for (const Occupant tile : tiles) {
        const Rank its_rank = std::max(tile.rank, lowest);
        const std::uint64_t lines = cells_[tile.cell.index].lines;
        once &= its_rank == rank ? ~std::uint64_t{0} : 0;
        twice |= once & lines;
        once |= lines;
        rank = its_rank;
    }
    StepSet slides = 0;
    // The lines of one slide are neighbours among the bits.
    StepSet last = 0;
    for (int possible = 0; twice != 0; twice &= twice - 1) {
        const StepSet along = slides_along_line_[std::countr_zero(twice)];
        possible = (along == last ? possible : 0) + merges_a_line_;
        slides |= possible >= merges ? along : 0;
        last = along;
    }
    return slides;
}

SparseMover::Change SparseMover::make(int step, StepSet merging, const SparseBoard& from,
                                      SparseBoard& to) const {
    if (step < slide_count_) {
        return is_threes_ || (merging & only_step(step)) != 0 ? slide_by_line(step, from, to)
                                                              : pack(step, from, to);
    }
    const std::uint8_t* const targets = targets_[step].data();
    Occupant* next = to.resize(from.size()).data();
    for (Occupant occupant : from.occupants()) {
        occupant.cell.index = targets[occupant.cell.index];
        *next++ = occupant;
    }
    return Change::Moved;
}

/// Also copies the board, for the slide to change.
inline SparseMover::FaceSpots SparseMover::spots_of(int slide, const SparseBoard& from,
                                                    SparseBoard& to) const {
    const Spot* const spots = targets_[slide].data();
    Occupant* const copy = to.resize(from.size()).data();
    FaceSpots face;
    std::uint64_t taken = 0;
    for (std::uint8_t index = 0; const Occupant occupant : from.occupants()) {
        const Spot spot = spots[occupant.cell.index];
        taken |= std::uint64_t{spot != off_the_face} << (spot % off_the_face);
        copy[index] = occupant;
        face.who[spot] = index++;
    }
    face.taken = taken;
    return face;
}

/// A slide of powers of two in which nothing can merge, as most are.
SparseMover::Change SparseMover::pack(int slide, const SparseBoard& from, SparseBoard& to) const {
    const FaceSpots face = spots_of(slide, from, to);
    const std::span<Occupant> occupants = to.occupants();
    const Cell* const cell_at = cell_at_[slide].data();
    bool has_moved = false;
    int next = 0;
    for (std::uint64_t taken = face.taken; taken != 0; taken &= taken - 1) {
        const int spot = std::countr_zero(taken);
        Occupant& occupant = occupants[face.who[spot]];
        const int end = occupant.is_loose() ? std::max(next, spot - spot % line_stride) : spot;
        has_moved |= end != spot;
        occupant.cell = cell_at[end];
        next = end + 1;
    }
    return has_moved ? Change::Moved : Change::None;
}

/// Any slide. It leaves each line to the rules themselves.
SparseMover::Change SparseMover::slide_by_line(int slide, const SparseBoard& from,
                                               SparseBoard& to) const {
    const FaceSpots face = spots_of(slide, from, to);
    const std::span<Occupant> occupants = to.occupants();
    bool has_moved = false;
    bool has_merged = false;
    for (int first = 0; first < mover_.shape().size * line_stride; first += line_stride) {
        const auto slots = static_cast<unsigned>(face.taken >> first & 0xff);
        if (slots == 0) {
            continue;
        }
        Line line{.length = mover_.shape().size};
        for (unsigned rest = slots; rest != 0; rest &= rest - 1) {
            const int slot = std::countr_zero(rest);
            const Occupant occupant = occupants[face.who[first + slot]];
            line.ranks[slot] = occupant.rank;
            line.fixed |= (occupant.is_loose() ? 0U : 1U) << slot;
        }
        SlidLine slid = slide_by_rules(mover_.rules(), line);
        has_moved |= slid.line.ranks != line.ranks;
        has_merged |= slid.points > 0;
        for (unsigned rest = slots; rest != 0; rest &= rest - 1) {
            const int slot = std::countr_zero(rest);
            const int end = slid.destination[slot];
            // Of tiles that merge, the first becomes their sum and the others are left empty.
            Occupant& occupant = occupants[face.who[first + slot]];
            occupant = {cell_at_[slide][first + end], std::exchange(slid.line.ranks[end], no_tile),
                        (slid.line.fixed >> slot & 1) != 0 ? occupant.fitting : Fitting::None};
        }
    }
    if (has_merged) {
        to.tidy();
        return Change::Merged;
    }
    return has_moved ? Change::Moved : Change::None;
}

}  // namespace cube2048::coach

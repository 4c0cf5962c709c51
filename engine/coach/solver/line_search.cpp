#include "engine/coach/solver/line_search.hpp"

#include <bit>

namespace cube2048::coach {

LineSearch::LineSearch(const Mover& mover, const SparseMover& sparse, const SparseBoard& start,
                       Budget& budget, std::size_t table_bytes)
    : mover_(mover),
      sparse_(sparse),
      budget_(budget),
      merges_(mover.rules(), start),
      gathering_(mover),
      failures_(table_bytes),
      boards_{start},
      start_needs_(merges_.needs_of(start)) {}

int LineSearch::lower_bound() const {
    const auto essential = boards_.front().occupants().first(start_needs_.essential);
    return start_needs_.slides + gathering_.twists_needed(gathering_.faces_of(essential));
}

bool LineSearch::find(int length) {
    boards_.resize(length + 1);
    const auto pass = [&](int reserve_above) {
        reserve_above_ = reserve_above;
        return search(boards_.data(), start_needs_, length, 0);
    };
    // Most lines use up their spare moves early, and few of those win, since the last merges also
    // need lining up. A pass without them costs about as much as the length before, and often
    // saves the full pass. Only the full pass can prove that there is no line.
    constexpr int quick_pass_from = 7;
    constexpr int early_moves = 3;
    const int least = lower_bound();
    return (least >= quick_pass_from && pass(least - early_moves)) || pass(no_reserve);
}

/// A failure in a quick pass proves nothing, so a full pass must not find it in the table.
BoardKey LineSearch::key_in_this_pass(const SparseBoard& board) const {
    const BoardKey key = board.key();
    return reserve_above_ == no_reserve ? key : BoardKey{key.slot, ~key.check};
}

/// Whether `left` moves make the goal from `board`. The boards after it are free to write on.
bool LineSearch::search(SparseBoard* board, const MergeNeeds& needs, int left, StepSet needless) {
    // Step 1. No slide is needed once the goal is made.
    if (needs.slides == 0) {
        return true;
    }
    if (!budget_.spend()) {
        return false;
    }

    // Step 2. Take the slides and twists that are surely needed from the moves that are left.
    // What remains is spare, for moves that only put tiles in place.
    const std::span<const Occupant> tiles = board->occupants();
    const Gathering::Faces faces = gathering_.faces_of(tiles.first(needs.essential));
    const int needed = needs.slides + gathering_.twists_needed(faces);
    const int usable = needed > reserve_above_ ? left - 1 : left;
    const int spare = usable - needed;
    if (spare < 0) {
        return false;
    }

    // Step 3. List the moves that the spare ones can pay for, without making any. With none to
    // spare, a twist must gather and a slide must merge the tiles that can least wait. Most boards
    // of a search are of this kind, and have no such move.
    StepSet steps = gathering_.twists_leaving(faces, usable - 1 - needs.slides);
    steps |= spare > 0
                 ? sparse_.slides()
                 : sparse_.merging_slides(tiles.subspan(needs.first_urgent), needs.urgent_merges);
    steps &= ~needless;
    if (steps == 0) {
        return false;
    }

    // Step 4. Many orders of moves lead to the same board. If it has failed before with as many
    // moves left, it fails again. With none to spare, searching is quicker than looking it up.
    const BoardKey key = spare > 0 ? key_in_this_pass(*board) : BoardKey();
    if (spare > 0 && failures_.has_failed(key, left)) {
        return false;
    }

    // Step 5. Make each move, and search on from it. Only a merge changes what the tiles need.
    steps &= sparse_.steps_to_try(*board);
    const StepSet merging = (steps & sparse_.slides()) != 0 ? sparse_.merging_slides(tiles) : 0;
    SparseBoard* const next = board + 1;
    for (; steps != 0; steps &= steps - 1) {
        const int step = std::countr_zero(steps);
        const SparseMover::Change change = sparse_.make(step, merging, *board, *next);
        if (change == SparseMover::Change::None) {
            continue;
        }
        const MergeNeeds still =
            change == SparseMover::Change::Merged ? merges_.needs_of(*next) : needs;
        if (search(next, still, left - 1, sparse_.needless_after(step))) {
            line_.push_back(&mover_.steps()[step]);
            return true;
        }
    }

    // Step 6. Remember the failure. Moves left out as needless cannot hide the first shortest
    // line, since whatever follows them also follows from an earlier or a shorter one.
    if (spare > 0) {
        failures_.note_failure(key, left);
    }
    return false;
}

}  // namespace cube2048::coach

#include "engine/coach/solver/goal_distance.hpp"

#include <algorithm>

namespace cube2048::coach {
namespace {

/// Whether a slide might merge: some line has two tiles that can, with nothing between them.
bool has_merge_waiting(const Mover& mover, const Board& board) {
    const int size = mover.shape().size;
    const std::span<const Step> slides = mover.slides();
    // Slides come in opposite pairs, which see the same lines.
    for (std::size_t slide = 0; slide < slides.size(); slide += 2) {
        bool found = false;
        for (int first = 0; first < size * size; first += size) {
            Rank last = no_tile;
            for (int slot = first; slot < first + size; ++slot) {
                const Rank rank = board[slides[slide].lines[slot]];
                found |= can_merge(mover.rules().tiles, last, rank);
                last = rank != no_tile ? rank : last;
            }
        }
        if (found) {
            return true;
        }
    }
    return false;
}

}  // namespace

int slides_needed(const Rules& rules, const Board& board) {
    std::array<int, rank_limit + 1> counts{};
    for (int i = 0; i < rules.shape.cell_count(); ++i) {
        counts[std::min(board[Cell(i)], rules.goal)] += 1;
    }
    const int least_twin = rules.tiles == Tiles::Threes ? three : 1;
    int rounds = 0;
    for (bool merged = true; counts[rules.goal] == 0; ++rounds) {
        if (!merged) {
            return unreachable;
        }
        merged = false;
        for (int rank = rules.goal - 1; rank >= least_twin; --rank) {
            merged = merged || counts[rank] >= 2;
            counts[rank + 1] += counts[rank] / 2;
            counts[rank] %= 2;
        }
        if (rules.tiles == Tiles::Threes && rounds == 0) {
            const int threes = std::min(counts[1], counts[2]);
            merged = merged || threes > 0;
            counts[three] += threes;
        }
    }
    // One chain slide may do the work of any number of rounds.
    return rules.merge == MergeRule::Chain ? std::min(rounds, 1) : rounds;
}

bool is_too_far(const Mover& mover, const Board& board, int needed, int moves) {
    return needed > moves || (needed == moves && needed > 0 && !has_merge_waiting(mover, board));
}

}  // namespace cube2048::coach

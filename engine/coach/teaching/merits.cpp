#include <algorithm>

#include "cube2048/scramble.hpp"
#include "engine/coach/teaching/reviewed_game.hpp"

namespace cube2048::coach {
namespace {

/// Less than this is not worth a word.
constexpr std::uint32_t shortest_run = 8;
constexpr std::uint32_t fewest_feats = 2;
constexpr Rank least_large_merge = 6;

Merit longest_good_run(const ReviewedGame& reviewed) {
    Merit longest{Merit::Kind::GoodRun};
    Merit run = longest;
    for (std::uint32_t ply = 0; ply < reviewed.moves.size(); ++ply) {
        if (reviewed.moves[ply].grade > Grade::Good || reviewed.notes[ply].is_left_out) {
            run = {.kind = Merit::Kind::GoodRun, .ply = ply + 1};
        } else if (reviewed.notes[ply].counts && ++run.count > longest.count) {
            longest = run;
        }
    }
    return longest;
}

/// The largest tile that a move made, if any. In a Scramble only a merge of pieces is a feat.
Rank worthy_merge(const Rules& rules, const Board& before, const Events& events) {
    if (events.merges.empty()) {
        return no_tile;
    }
    const Rank made = std::ranges::max(events.merges, {}, &Tile::rank).rank;
    return !is_scramble(rules) || made > pieces_of(rules, before).smallest ? made : no_tile;
}

/// Counts one more case, and points at the one that made the largest tile.
void credit(Merit& merit, std::uint32_t ply, Rank made) {
    ++merit.count;
    if (made > merit.rank) {
        merit.rank = made;
        merit.ply = ply;
    }
}

/// Whether the twist at `ply` added a merge to the face, and the next move took it.
bool paid_off(const ReviewedGame& reviewed, std::uint32_t ply, Board board, Face face, int merges) {
    const Mover& mover = reviewed.grader.mover();
    const Ply twist = reviewed.game.plies()[ply];
    if (!twist.move.is_twist() || reviewed.notes[ply].is_left_out ||
        reviewed.moves[ply].grade > Grade::Good) {
        return false;
    }
    const int before = mover.merges_waiting(board, face);
    mover.make(mover.step_of(twist.hold, twist.move), board);
    return merges > before && mover.merges_waiting(board, face) > before;
}

}  // namespace

std::vector<Merit> find_merits(const ReviewedGame& reviewed) {
    Merit doubles{Merit::Kind::DoubleMerges};
    Merit twists{Merit::Kind::UsefulTwists};
    Merit largest{Merit::Kind::LargestMerge};
    Events events;
    Position position = reviewed.game.position_after(0);
    Board a_move_ago;
    // `paid_off` counts merges on a bare board.
    const bool has_fittings = !position.fittings.empty();
    for (std::uint32_t ply = 0; ply < reviewed.moves.size(); ++ply) {
        const Board before = position.board;
        replay(reviewed.game.rules(), position, reviewed.game.plies()[ply], &events);
        if (const Rank made = worthy_merge(reviewed.game.rules(), before, events);
            made != no_tile && !reviewed.notes[ply].is_left_out) {
            const int merges = static_cast<int>(events.merges.size());
            if (made > largest.rank && made >= least_large_merge) {
                largest = {Merit::Kind::LargestMerge, 1, ply, made};
            }
            if (merges > 1) {
                credit(doubles, ply, made);
            }
            const Face face = position.hold.to_body(Face::Front);
            if (ply > 0 && !has_fittings && paid_off(reviewed, ply - 1, a_move_ago, face, merges)) {
                credit(twists, ply - 1, made);
            }
        }
        a_move_ago = before;
    }

    std::vector<Merit> merits{longest_good_run(reviewed), twists, doubles, largest};
    std::erase_if(merits, [](Merit merit) {
        return merit.count < (merit.kind == Merit::Kind::GoodRun        ? shortest_run
                              : merit.kind == Merit::Kind::LargestMerge ? 1
                                                                        : fewest_feats);
    });
    return merits;
}

}  // namespace cube2048::coach

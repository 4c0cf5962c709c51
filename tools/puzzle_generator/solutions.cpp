#include "tools/puzzle_generator/solutions.hpp"

#include "engine/coach/solver/lower_bound.hpp"
#include "tools/puzzle_generator/board_set.hpp"

namespace cube2048::puzzles {
namespace {

/// The waypoints from which a path leads to the goal, in their order.
std::vector<Waypoint> without_dead_ends(const Rules& rules, std::vector<Waypoint> all) {
    std::vector<bool> alive(all.size());
    for (std::size_t at = all.size(); at-- > 0;) {
        std::erase_if(all[at].ways, [&](Waypoint::Way way) { return !alive[way.to]; });
        alive[at] = !all[at].ways.empty() || slides_needed(rules, all[at].board) == 0;
    }
    std::vector<std::size_t> renumbered(all.size());
    std::vector<Waypoint> kept;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (alive[at]) {
            renumbered[at] = kept.size();
            kept.push_back(std::move(all[at]));
        }
    }
    for (Waypoint& waypoint : kept) {
        for (Waypoint::Way& way : waypoint.ways) {
            way.to = renumbered[way.to];
        }
    }
    return kept;
}

}  // namespace

int slides_needed(const Rules& rules, const Board& board) {
    const coach::SparseBoard tiles(rules.shape, board);
    return coach::MergeCounter(rules, tiles).needs_of(tiles).slides;
}

std::vector<Waypoint> all_solutions(const coach::Mover& mover, const Board& start, int length) {
    std::vector<Waypoint> found{{start, {}}};
    BoardSet numbers(mover);
    numbers.insert(start);
    const coach::SparseMover sparse(mover);
    const coach::MergeCounter counter(mover.rules(), coach::SparseBoard(mover.shape(), start));
    const coach::Gathering gathering(mover);
    const auto is_too_far = [&](const Board& board, int left) {
        const coach::SparseBoard tiles(mover.shape(), board);
        const coach::MergeNeeds needs = counter.needs_of(tiles);
        const auto faces = gathering.faces_of(tiles.occupants().first(needs.essential));
        return needs.slides + gathering.twists_needed(faces) > left ||
               (needs.slides == left && left > 0 && sparse.merging_slides(tiles.occupants()) == 0);
    };
    std::size_t at = 0;
    for (int left = length - 1; left >= 0; --left) {
        for (const std::size_t next_layer = found.size(); at < next_layer; ++at) {
            const Board board = found[at].board;
            const int needed = slides_needed(mover.rules(), board);
            const bool may_twist = needed <= left && empty_cells(mover.shape(), board) > 0;
            for (const coach::Step& step : may_twist ? mover.steps() : mover.slides()) {
                Board after = board;
                if (!mover.make(step, after).changed || is_too_far(after, left)) {
                    continue;
                }
                if (numbers.insert(after)) {
                    found.push_back({after, {}});
                }
                // A board that fewer moves reach is on no shortest solution from here.
                if (const std::size_t to = numbers.number_of(after); to >= next_layer) {
                    found[at].ways.push_back({&step, to});
                }
            }
        }
    }
    return without_dead_ends(mover.rules(), std::move(found));
}

}  // namespace cube2048::puzzles

#include "engine/coach/search/nearest_merge.hpp"

#include <algorithm>

#include "engine/coach/solver/board_queue.hpp"
#include "engine/coach/solver/lower_bound.hpp"

namespace cube2048::coach {
namespace {

/// Enough for every board that two moves lead to, so for any merge that is three moves away.
constexpr std::size_t most_boards = 10'000;

bool has_tiles_that_merge(const Rules& rules, Board board) {
    std::ranges::sort(board.ranks);
    return std::ranges::adjacent_find(board.ranks, [&](Rank a, Rank b) {
               return can_merge(rules.tiles, a, b);
           }) != board.ranks.end();
}

/// Breadth first, and all that follows from the choice comes first at each depth.
Choice find_nearest_merge(const Mover& mover, const Position& position, Choice choice) {
    if (!has_tiles_that_merge(mover.rules(), position.board)) {
        choice.nothing_can_merge = true;
        return choice;
    }
    std::vector<const Step*> steps{choice.step};
    for (const Step& step : mover.steps()) {
        steps.push_back(&step);
    }
    const SparseMover sparse(mover);
    SparseBoard from(mover.shape(), position.board, position.fittings);
    const MergeCounter counter(mover.rules(), from);
    const auto tiles_suffice = [&](const SparseBoard& board) {
        return counter.needs_of(board).slides != MergeNeeds::unreachable;
    };
    const bool has_goal_to_keep = tiles_suffice(from);
    bool has_passed_a_merge = false;

    SeenBoards seen(2 * most_boards);
    BoardQueue waiting;
    seen.insert(from.key());
    waiting.push(from);
    std::vector<const Step*> first_steps{nullptr};
    SparseBoard moved;
    for (std::size_t next = 0; !waiting.empty(); ++next) {
        waiting.pop_into(from);
        const StepSet possible = sparse.steps_to_try(from);
        const StepSet merging = sparse.merging_slides(from.occupants());
        for (const Step* step : steps) {
            const Step* first = next == 0 ? step : first_steps[next];
            const auto change = (possible & only_step(step->index)) != 0
                                    ? sparse.make(step->index, merging, from, moved)
                                    : SparseMover::Change::None;
            if (change == SparseMover::Change::Merged) {
                if (!has_goal_to_keep || tiles_suffice(moved)) {
                    const auto merges = static_cast<std::uint8_t>(from.size() - moved.size());
                    return {first, {merges, step->face}, choice.nodes + next};
                }
                has_passed_a_merge = true;
            } else if (change == SparseMover::Change::Moved && first_steps.size() < most_boards &&
                       seen.insert(moved.key())) {
                waiting.push(moved);
                first_steps.push_back(first);
            }
        }
    }
    choice.nothing_can_merge = first_steps.size() < most_boards && !has_passed_a_merge;
    return choice;
}

}  // namespace

Choice towards_nearest_merge(const Mover& mover, const Position& position, Choice choice) {
    return mover.rules().spawn != Spawn::None || mover.rules().move_limit
               ? choice
               : find_nearest_merge(mover, position, choice);
}

Choice choice_among_fittings(const Mover& mover, const Position& position) {
    // With no merge in sight any move will do, so long as it is not the same one each time.
    const std::vector<const Step*> legal = mover.legal_steps(position);
    const Step* any = legal[draw(mover.hash(position.board), position.moves) % legal.size()];
    return find_nearest_merge(mover, position, {any});
}

std::optional<Choice> choose_unsolved(const Mover& mover, const Search& search,
                                      const Position& position, std::uint64_t nodes,
                                      const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    if (!position.fittings.empty()) {
        return choice_among_fittings(mover, position);
    }
    const std::optional<Choice> choice = search.choose(position, nodes, stop);
    return choice ? std::optional(towards_nearest_merge(mover, position, *choice)) : std::nullopt;
}

}  // namespace cube2048::coach

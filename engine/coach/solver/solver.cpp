#include "cube2048/solver.hpp"

#include <algorithm>

#include "engine/coach/moves/board_set.hpp"
#include "engine/coach/solver/goal_distance.hpp"

namespace cube2048 {
namespace {

using coach::Mover;
using coach::slides_needed;
using coach::Step;
using coach::unreachable;
using Status = Solution::Status;

/// A breadth-first search for a solution of one length. It leaves out each position that is
/// provably too far from the goal, and so keeps far fewer than there are.
class Sweep {
public:
    Sweep(const Mover& mover, const Board& start, int length)
        : mover_(mover), boards_(mover), length_(length) {
        boards_.insert(start);
        links_.push_back({.needed = slides_needed(mover.rules(), start)});
    }

    std::size_t size() const { return boards_.size(); }
    bool is_solved() const { return links_.back().needed == 0; }
    bool is_finished() const { return is_solved() || next_ == size(); }
    /// Whether a greater length would reach positions that this one did not.
    bool was_cut_short() const { return cut_short_; }

    void expand_next() {
        const Board board = boards_[next_];
        const Link link = links_[next_];
        const bool has_room = empty_cells(mover_.shape(), board) > 0;
        const int left = length_ - link.depth - 1;
        const bool may_twist = has_room && link.needed <= left;
        cut_short_ = cut_short_ || (has_room && !may_twist && mover_.shape().is_cube());
        for (const Step& step : may_twist ? mover_.steps() : mover_.slides()) {
            Board after = board;
            if (const coach::Effect effect = mover_.make(step, after); effect.changed) {
                const int needed =
                    effect.merges > 0 ? slides_needed(mover_.rules(), after) : link.needed;
                consider(after, {&step, static_cast<std::uint32_t>(next_), link.depth + 1, needed});
            }
            if (is_solved()) {
                break;
            }
        }
        ++next_;
    }

    std::vector<const Step*> solution() const {
        std::vector<const Step*> steps;
        for (Link link = links_.back(); link.step != nullptr; link = links_[link.parent]) {
            steps.push_back(link.step);
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    struct Link {
        const Step* step = nullptr;
        std::uint32_t parent = 0;
        int depth = 0;
        int needed = 0;
    };

    void consider(const Board& board, const Link& link) {
        if (link.needed == unreachable) {
            return;
        }
        if (coach::is_too_far(mover_, board, link.needed, length_ - link.depth)) {
            cut_short_ = cut_short_ || !boards_.contains(board);
        } else if (boards_.insert(board)) {
            links_.push_back(link);
        }
    }

    const Mover& mover_;
    coach::BoardSet boards_;
    std::vector<Link> links_;
    int length_;
    std::size_t next_ = 0;
    bool cut_short_ = false;
};

std::vector<Move> spell_out(const Mover& mover, Hold hold, const std::vector<const Step*>& steps) {
    std::vector<Move> tokens;
    for (const Step* step : steps) {
        const Advice advice = mover.spell(hold, *step);
        tokens.insert(tokens.end(), advice.turns.begin(), advice.turns.end());
        tokens.push_back(advice.move);
        hold = advice.hold;
    }
    return tokens;
}

}  // namespace

Solution solve(const Rules& rules, const Position& position, std::uint64_t limit,
               const std::stop_token& stop, const std::function<void(std::uint64_t)>& progress) {
    constexpr int progress_gap = 4096;
    const Mover mover(rules);
    const int shortest = slides_needed(rules, position.board);
    if (shortest == unreachable) {
        return {};
    }
    Solution result{.length = shortest};
    const auto allowed = static_cast<int>(coach::moves_left(rules, position));
    for (bool more = true; more && result.length <= allowed; ++result.length) {
        Sweep sweep(mover, position.board, result.length);
        const std::uint64_t earlier = result.positions;
        for (std::uint64_t expanded = 1; !sweep.is_finished(); ++expanded) {
            if (stop.stop_requested() || result.positions >= limit) {
                result.status = stop.stop_requested() ? Status::Stopped : Status::LimitReached;
                return result;
            }
            sweep.expand_next();
            result.positions = std::min(limit, earlier + sweep.size());
            if (progress && expanded % progress_gap == 0) {
                progress(result.positions);
            }
        }
        if (sweep.is_solved()) {
            result.status = Status::Solved;
            result.tokens = spell_out(mover, position.hold, sweep.solution());
            return result;
        }
        more = sweep.was_cut_short();
    }
    return result;
}

}  // namespace cube2048

#include "cube2048/review.hpp"

#include <algorithm>
#include <mutex>

#include "cube2048/parallel.hpp"
#include "engine/coach/headway.hpp"
#include "engine/coach/puzzle_hint.hpp"
#include "engine/coach/search.hpp"

namespace cube2048 {
namespace {

/// Up to this length a game is judged by the search that gives hints. A longer one shares the
/// same work among its moves, until each has a 32nd of it: two moves deep on a cube.
constexpr std::uint32_t longest_at_full_depth = 10'000;
constexpr std::uint32_t longest_sharing = 32 * longest_at_full_depth;
constexpr std::uint32_t moves_per_job = 64;
constexpr std::size_t costliest_shown = 5;

/// The least loss of each grade after Best.
constexpr std::array grade_bars{0.05F, 0.5F, 1.0F, 2.0F};
/// The loss of a move that makes a puzzle unsolvable.
constexpr float puzzle_thrown_away = 4;

Grade grade_of(float loss) {
    return all_grades[std::ranges::upper_bound(grade_bars, loss) - grade_bars.begin()];
}

/// Empty cells and those that waiting merges would free, against two thirds of the board.
float health_of(const coach::Mover& mover, const Board& board) {
    const Shape shape = mover.shape();
    int room = empty_cells(shape, board);
    for (const Face face : all_faces) {
        room += shape.has(face) ? mover.merges_waiting(board, face) : 0;
    }
    return std::min(1.0F, 1.5F * static_cast<float>(room) / static_cast<float>(shape.cell_count()));
}

class Reviewer {
public:
    Reviewer(const Game& game, const std::stop_token& stop)
        : game_(game), stop_(stop), mover_(game.rules()), search_(coach::make_search(mover_)) {
        nodes_ = search_->nodes_for(Level::Strong) * longest_at_full_depth /
                 std::clamp(game.position().moves, longest_at_full_depth, longest_sharing);
    }

    /// Fills `moves` with the verdicts on the plies from `first` on.
    void judge_run(std::uint32_t first, std::span<ReviewedMove> moves) const {
        Position position = game_.position_after(first);
        for (ReviewedMove& move : moves) {
            const Ply ply = game_.plies()[position.moves];
            const std::optional<Verdict> verdict = judge(position, ply);
            if (!verdict) {
                return;
            }
            move = {grade_of(verdict->loss), health_of(mover_, position.board), verdict->loss};
            replay(game_.rules(), position, ply);
        }
    }

    /// Nothing if the review was stopped.
    std::optional<Advice> better_than(std::uint32_t ply) const {
        const auto verdict = judge(game_.position_after(ply), game_.plies()[ply]);
        return verdict ? std::optional(verdict->best) : std::nullopt;
    }

private:
    struct Verdict {
        Advice best;
        float loss = 0;
    };

    std::optional<Verdict> judge(Position position, Ply ply) const {
        position.hold = ply.hold;
        position.four_chance = ply.four_chance;
        if (const coach::PuzzleHint hint = puzzle_hint(mover_, position, stop_); hint.advice) {
            play_without_dealing(mover_.rules(), position, ply.move);
            const bool lost = puzzle_hint(mover_, position, stop_).lost;
            return Verdict{*hint.advice, lost ? puzzle_thrown_away : 0};
        }
        const coach::Step& played = mover_.step_of(ply.hold, ply.move);
        const auto judgement = search_->judge(position, played, nodes_, stop_);
        if (!judgement) {
            return std::nullopt;
        }
        const coach::Choice best = with_headway(mover_, position.board, judgement->best);
        return Verdict{explain(mover_, position, best),
                       best.step == &played ? 0 : static_cast<float>(judgement->loss)};
    }

    const Game& game_;
    const std::stop_token& stop_;
    coach::Mover mover_;
    std::unique_ptr<coach::Search> search_;
    std::uint64_t nodes_ = 0;
};

void summarise(Review& result) {
    double credit = 0;
    for (const ReviewedMove move : result.moves) {
        ++result.grade_counts[static_cast<int>(move.grade)];
        credit += std::max(0.0F, 1 - move.loss / grade_bars.back());
    }
    if (!result.moves.empty()) {
        result.accuracy = 100 * credit / static_cast<double>(result.moves.size());
    }
}

std::vector<std::uint32_t> costliest_plies(const std::vector<ReviewedMove>& moves) {
    std::vector<std::uint32_t> plies;
    for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
        if (moves[ply].grade >= Grade::Inaccuracy) {
            plies.push_back(ply);
        }
    }
    const std::size_t shown = std::min(plies.size(), costliest_shown);
    std::ranges::partial_sort(plies, plies.begin() + static_cast<std::ptrdiff_t>(shown), {},
                              [&](std::uint32_t ply) { return std::pair(-moves[ply].loss, ply); });
    plies.resize(shown);
    return plies;
}

}  // namespace

std::optional<Review> review(const Game& game, const Progress& progress,
                             const std::stop_token& stop, unsigned threads) {
    const Reviewer reviewer(game, stop);
    const std::uint32_t total = game.position().moves;
    Review result{.moves = std::vector<ReviewedMove>(total)};

    std::mutex reporting;
    std::uint64_t done = 0;
    const std::size_t jobs = (total + moves_per_job - 1) / moves_per_job;
    for_each_index(jobs, threads, [&](std::size_t job) {
        if (stop.stop_requested()) {
            return;
        }
        const auto first = static_cast<std::uint32_t>(job * moves_per_job);
        const std::uint32_t count = std::min(moves_per_job, total - first);
        reviewer.judge_run(first, std::span(result.moves).subspan(first, count));
        if (progress) {
            const std::scoped_lock lock(reporting);
            progress(done += count, total);
        }
    });

    summarise(result);
    for (const std::uint32_t ply : costliest_plies(result.moves)) {
        if (std::optional<Advice> better = reviewer.better_than(ply)) {
            result.costliest.push_back({ply, std::move(*better)});
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace cube2048

#include "cube2048/review.hpp"

#include <algorithm>
#include <mutex>

#include "cube2048/parallel.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/teaching/outcome.hpp"
#include "engine/coach/teaching/reviewed_game.hpp"

namespace cube2048 {
namespace {

/// Up to this length a game is judged by the search that gives hints. A longer one shares the
/// same work among its moves, until each has a 32nd of it: two moves deep on a cube.
constexpr std::uint32_t longest_at_full_depth = 10'000;
constexpr std::uint32_t longest_sharing = 32 * longest_at_full_depth;
/// The solver's positions are shared likewise, but a short game has more for each than a hint.
constexpr std::uint64_t solver_positions_in_all = 8'000'000;
constexpr std::uint64_t fewest_solver_positions = 100;
constexpr std::uint32_t longest_at_full_solver_limit = 20;
constexpr std::uint32_t moves_per_job = 64;
constexpr std::size_t costliest_shown = 5;

/// Empty cells and those that waiting merges would free, against two thirds of the board.
float health_of(const coach::Mover& mover, const Position& position) {
    const Shape shape = mover.shape();
    const int room = free_cells(shape, position) +
                     (position.fittings.empty() ? all_merges_waiting(mover, position.board) : 0);
    return std::min(1.0F, 1.5F * static_cast<float>(room) / static_cast<float>(shape.cell_count()));
}

/// The costliest first.
std::vector<std::uint32_t> costliest_plies(const std::vector<ReviewedMove>& moves, Grade least,
                                           std::size_t most) {
    std::vector<std::uint32_t> plies;
    for (std::uint32_t ply = 0; ply < moves.size(); ++ply) {
        if (moves[ply].grade >= least) {
            plies.push_back(ply);
        }
    }
    const std::size_t shown = std::min(plies.size(), most);
    std::ranges::partial_sort(plies, plies.begin() + static_cast<std::ptrdiff_t>(shown), {},
                              [&](std::uint32_t ply) { return std::pair(-moves[ply].loss, ply); });
    plies.resize(shown);
    return plies;
}

/// Once a stop is requested, what it gives is incomplete.
class Reviewer {
public:
    Reviewer(const Game& game, const std::stop_token& stop, const MoveFilter& is_judged = {})
        : game_(game), stop_(stop), grader_(game.rules()), notes_(game.position().moves) {
        for (std::uint32_t ply = 0; is_judged && ply < notes_.size(); ++ply) {
            notes_[ply].is_left_out = !is_judged(ply);
        }
        nodes_ = grader_.search().nodes_for(Level::Strong) * longest_at_full_depth /
                 std::clamp(game.position().moves, longest_at_full_depth, longest_sharing);
        solver_limit_ = std::max(fewest_solver_positions,
                                 solver_positions_in_all /
                                     std::max(game.position().moves, longest_at_full_solver_limit));
        had_goal_ =
            !coach::ask_solver(game.rules(), game.position_after(0), solver_limit_, stop).lost;
    }

    Review review(const Progress& progress, unsigned threads) {
        Review result{.moves = judge_all(progress, threads)};
        result.accuracy = coach::accuracy_of({grader_, game_, result.moves, notes_});
        for (std::size_t ply = 0; ply < notes_.size(); ++ply) {
            result.grade_counts[static_cast<int>(result.moves[ply].grade)] +=
                notes_[ply].is_left_out ? 0 : 1;
        }
        for (const std::uint32_t ply :
             costliest_plies(result.moves, Grade::Inaccuracy, costliest_shown)) {
            if (const auto comparison = compare(position_before(ply))) {
                result.costliest.push_back({ply, comparison->best});
            }
        }
        return result;
    }

    Debrief debrief(const Progress& progress, unsigned threads) {
        Debrief result{review(progress, threads)};
        if (stop_.stop_requested()) {
            return result;
        }
        const coach::ReviewedGame reviewed{grader_, game_, result.review.moves, notes_};
        result.judged =
            static_cast<std::uint32_t>(std::ranges::count_if(notes_, &coach::MoveNote::counts));
        result.habits = find_habits(reviewed);
        result.merits = find_merits(reviewed);
        std::vector<std::uint32_t> plies =
            costliest_plies(reviewed.moves, Grade::Mistake, most_mistakes);
        std::ranges::sort(plies);
        for (const std::uint32_t ply : plies) {
            const Position position = position_before(ply);
            if (const auto comparison = compare(position)) {
                Verdict verdict = make_verdict(grader_, position, *comparison);
                if (ply + 1 < game_.position().moves) {
                    Position next = game_.position_after(ply + 1);
                    Events events;
                    replay(game_.rules(), next, game_.plies()[ply + 1], &events);
                    coach::weigh_sequel(verdict, events);
                }
                result.mistakes.push_back({ply, std::move(verdict)});
            }
        }
        return result;
    }

private:
    std::vector<ReviewedMove> judge_all(const Progress& progress, unsigned threads) {
        const std::uint32_t total = game_.position().moves;
        std::vector<ReviewedMove> moves(total);
        std::mutex reporting;
        std::uint64_t done = 0;
        const std::size_t jobs = (total + moves_per_job - 1) / moves_per_job;
        for_each_index(jobs, threads, [&](std::size_t job) {
            if (stop_.stop_requested()) {
                return;
            }
            const auto first = static_cast<std::uint32_t>(job * moves_per_job);
            const std::uint32_t count = std::min(moves_per_job, total - first);
            judge_run(first, std::span(moves).subspan(first, count));
            if (progress) {
                const std::scoped_lock lock(reporting);
                progress(done += count, total);
            }
        });
        return moves;
    }

    /// Fills `moves`, and their notes, with the verdicts on the plies from `first` on.
    void judge_run(std::uint32_t first, std::span<ReviewedMove> moves) {
        const Rules& rules = game_.rules();
        Position position = game_.position_after(first);
        for (ReviewedMove& move : moves) {
            const Hold before_turning = position.hold;
            take_up_next_ply(position);
            move.health = health_of(grader_.mover(), position);
            const bool is_settled =
                (is_scramble(rules) || is_exact(rules)) && is_won(rules, position);
            const bool is_skipped = is_settled || notes_[position.moves].is_left_out;
            if (const auto comparison = is_skipped ? std::nullopt : compare(position)) {
                const bool is_excused =
                    comparison->loss > 0 && was_advised(position, before_turning);
                move.loss = is_excused ? 0 : comparison->loss;
                move.grade = coach::grade_of(move.loss);
                notes_[position.moves] = {
                    static_cast<std::uint8_t>(grader_.step_of(comparison->best).index),
                    comparison->counts};
            } else if (stop_.stop_requested()) {
                return;
            }
            replay(rules, position, game_.plies()[position.moves]);
        }
    }

    /// Under `spawn: front` a twist's worth depends on the hold, so a hint that asked for a turn
    /// may differ from the coach's move once the turn is made.
    bool was_advised(Position position, Hold before_turning) const {
        if (game_.rules().spawn != Spawn::Front || position.hold == before_turning) {
            return false;
        }
        const Ply ply = game_.plies()[position.moves];
        position.hold = before_turning;
        const auto choice = grader_.search().choose(position, nodes_, stop_);
        return choice && choice->step == &grader_.mover().step_of(ply.hold, ply.move);
    }

    void take_up_next_ply(Position& position) const {
        const Ply ply = game_.plies()[position.moves];
        position.hold = ply.hold;
        position.four_chance = ply.four_chance;
    }

    Position position_before(std::uint32_t ply) const {
        Position position = game_.position_after(ply);
        take_up_next_ply(position);
        return position;
    }

    /// On the move that was played next.
    std::optional<coach::Comparison> compare(const Position& position) const {
        const Ply ply = game_.plies()[position.moves];
        std::optional<coach::Comparison> comparison = grader_.compare(
            position, coach::ask_solver(game_.rules(), position, solver_limit_, stop_),
            grader_.mover().step_of(ply.hold, ply.move), {nodes_, solver_limit_}, stop_);
        if (comparison && had_goal_ &&
            comparison->basis == coach::Comparison::Basis::SearchPastGoal) {
            comparison->counts = false;
            comparison->loss = 0;
        }
        return comparison;
    }

    const Game& game_;
    const std::stop_token& stop_;
    coach::MoveGrader grader_;
    std::vector<coach::MoveNote> notes_;
    std::uint64_t nodes_ = 0;
    std::uint64_t solver_limit_ = 0;
    /// False if the goal was out of reach from the start, so that the game is one for points.
    bool had_goal_ = true;
};

}  // namespace

std::optional<Review> review(const Game& game, const Progress& progress,
                             const std::stop_token& stop, unsigned threads) {
    Review result = Reviewer(game, stop).review(progress, threads);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(result));
}

std::optional<Debrief> debrief(const Game& game, const Progress& progress,
                               const std::stop_token& stop, unsigned threads) {
    return debrief_of_moves(game, {}, progress, stop, threads);
}

std::optional<Debrief> debrief_of_moves(const Game& game, const MoveFilter& is_judged,
                                        const Progress& progress, const std::stop_token& stop,
                                        unsigned threads) {
    Debrief result = Reviewer(game, stop, is_judged).debrief(progress, threads);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace cube2048

#include "cube2048/coach.hpp"

#include "cube2048/bench.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"
#include "engine/coach/search/cube/cube_search.hpp"
#include "engine/coach/search/flat/flat_search.hpp"
#include "engine/coach/search/nearest_merge.hpp"
#include "engine/coach/search/scramble/scramble_search.hpp"
#include "engine/coach/search/threes/threes_search.hpp"
#include "engine/coach/solver/solver_advice.hpp"

namespace cube2048 {

std::unique_ptr<coach::Search> coach::make_search(const Mover& mover) {
    if (mover.rules().tiles == Tiles::Threes) {
        return make_threes_search(mover);
    }
    auto search = mover.shape().is_cube() ? make_cube_search(mover) : make_flat_search(mover);
    if (is_scramble(mover.rules())) {
        search = make_scramble_search(mover, std::move(search));
    }
    return search;
}

const char* search_instructions() {
    return coach::best_instructions() == coach::Instructions::Avx2 ? "avx2" : "portable";
}

struct Coach::Parts {
    explicit Parts(const Rules& rules) : mover(rules), search(coach::make_search(mover)) {}

    coach::Mover mover;
    std::unique_ptr<coach::Search> search;
};

Coach::Coach(const Rules& rules) : parts_(std::make_shared<const Parts>(rules)) {}

std::optional<Advice> Coach::advise(const Position& position, Level level,
                                    const std::stop_token& stop) const {
    const auto& [mover, search] = *parts_;
    if (stop.stop_requested() || !mover.can_move(position)) {
        return std::nullopt;
    }
    if (level == Level::Baseline) {
        return explain(
            mover, position,
            position.fittings.empty()
                ? towards_nearest_merge(mover, position, baseline_choice(mover, position))
                : choice_among_fittings(mover, position));
    }
    const coach::SolverAdvice solver = coach::ask_solver(
        mover.rules(), position, hint_solver_limit(mover.shape(), position), stop);
    if (solver.advice) {
        return solver.advice;
    }
    std::optional<coach::Choice> choice =
        choose_unsolved(mover, *search, position, search->nodes_for(level), stop);
    if (!choice) {
        return std::nullopt;
    }
    // It sees too little to have a plan behind such a twist.
    if (level == Level::Fast && !is_scramble(mover.rules()) &&
        is_idle_twist(mover, position.board, *choice->step)) {
        choice = baseline_choice(mover, position);
    }
    Advice advice = explain(mover, position, *choice);
    // With no move limit, play goes on for the merges that are left.
    if (solver.lost && is_puzzle(mover.rules())) {
        advice.reason = {Reason::Kind::GoalOutOfReach};
    }
    return advice;
}

}  // namespace cube2048

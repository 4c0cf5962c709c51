#include "cube2048/teacher.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "engine/coach/examiner.hpp"

namespace cube2048 {
namespace {

bool allows(const Rules& rules, Position position, Move move) {
    return !move.is_turn() && !play_without_dealing(rules, position, move);
}

/// The coach's own move, then by loss; in a puzzle, by the length of the solution too.
auto place_in_ranking(const coach::Examiner& examiner, const coach::Ruling& ruling) {
    const coach::Step& step = examiner.step_of(ruling.tried);
    const Reason reason = ruling.tried.reason;
    return std::tuple(&step != &examiner.step_of(ruling.best), ruling.loss,
                      reason.kind == Reason::Kind::SolvesPuzzle ? reason.count : INT32_MAX,
                      step.index);
}

}  // namespace

struct Teacher::Parts {
    explicit Parts(const Rules& rules) : examiner(rules) {}

    std::optional<coach::Ruling> rule(const Position& position, const coach::Step& step,
                                      const std::stop_token& stop) const {
        return examiner.rule(position, step, examiner.search().nodes_for(Level::Strong), stop);
    }

    coach::Examiner examiner;
};

Teacher::Teacher(const Rules& rules) : parts_(std::make_shared<const Parts>(rules)) {}

Plan Teacher::plan(const Position& position, const Advice& advice) const {
    const Rules& rules = parts_->examiner.rules();
    Position turned = position;
    const bool can_turn = std::ranges::all_of(advice.turns, [&](Move turn) {
        return turn.is_turn() && !play_without_dealing(rules, turned, turn);
    });
    if (!can_turn || turned.hold != advice.hold || !allows(rules, turned, advice.move)) {
        throw std::invalid_argument("this advice cannot be followed in this position");
    }
    return make_plan(parts_->examiner, position, advice);
}

std::vector<RankedMove> Teacher::best_moves(const Position& position, int count,
                                            const std::stop_token& stop) const {
    const coach::Examiner& examiner = parts_->examiner;
    const coach::Mover& mover = examiner.mover();
    if (!mover.can_move(position)) {
        return {};
    }
    std::vector<coach::Ruling> rulings;
    for (const coach::Step* step : mover.legal_steps(position.board)) {
        std::optional<coach::Ruling> ruling = parts_->rule(position, *step, stop);
        if (!ruling) {
            return {};
        }
        if (count == 1) {
            // Every ruling names the coach's move, so a hint need not wait for the others.
            return {{ruling->best, make_plan(examiner, position, ruling->best)}};
        }
        rulings.push_back(std::move(*ruling));
    }
    std::ranges::sort(rulings, {}, [&](const coach::Ruling& ruling) {
        return place_in_ranking(examiner, ruling);
    });

    std::vector<RankedMove> ranked;
    std::vector<Board> reached;
    for (const coach::Ruling& ruling : rulings) {
        const Board board = after_step(mover, position, examiner.step_of(ruling.tried)).board;
        if (std::ssize(ranked) < count && std::ranges::find(reached, board) == reached.end()) {
            const Advice& advice = ranked.empty() ? ruling.best : ruling.tried;
            ranked.push_back({advice, make_plan(examiner, position, advice), ruling.loss,
                              coach::grade_of(ruling.loss)});
            reached.push_back(board);
        }
    }
    return ranked;
}

std::optional<Verdict> Teacher::judge(const Position& position, Move move,
                                      const std::stop_token& stop) const {
    const coach::Examiner& examiner = parts_->examiner;
    if (!allows(examiner.rules(), position, move)) {
        return std::nullopt;
    }
    const auto ruling = parts_->rule(position, examiner.mover().step_of(position.hold, move), stop);
    return ruling ? std::optional(make_verdict(examiner, position, *ruling)) : std::nullopt;
}

}  // namespace cube2048

#include "app/session/drilling.hpp"

namespace cube2048 {
namespace {

constexpr double seconds_to_enjoy = 2.2;
constexpr double seconds_to_regret = 1.0;

}  // namespace

Drilling::Drilling(std::vector<Game> exercises, Stage& stage, CoachService& coach)
    : exercises_(std::move(exercises)), stage_(stage), coach_(coach) {
    set_up();
}

void Drilling::set_up() {
    game_ = exercises_[number_];
    judging_.cancel();
    solving_.cancel();
    verdict_.reset();
    solution_.reset();
    next_step_at_.reset();
    answered_ = false;
    stage_.show(game_.rules(), game_.position());
}

std::optional<Outcome> Drilling::play(Move move) {
    if (judging_.is_pending() || next_step_at_) {
        return std::nullopt;
    }
    const Position before = game_.position();
    Outcome outcome = perform(game_, stage_, move);
    if (!outcome.refusal && !move.is_turn()) {
        judging_ = coach_.judge(game_.rules(), before, move);
    }
    return outcome;
}

void Drilling::show_solution() {
    if (!solution_ && !is_thinking() && !(verdict_ && verdict_->is_accepted())) {
        note_answer(false);
        solving_ = coach_.best_moves(game_.rules(), set_position(), 1);
    }
}

void Drilling::skip() {
    finished_ = number_ + 1 == count();
    if (!finished_) {
        ++number_;
        set_up();
    }
}

void Drilling::note_answer(bool right) {
    if (!std::exchange(answered_, true)) {
        answer_ = Answer{exercises_[number_], right};
        right_first_time_ += right ? 1 : 0;
    }
}

bool Drilling::advance(double now) {
    if (const auto best = solving_.take(); best && !best->empty()) {
        solution_ = best->front();
        return true;
    }
    if (judging_.is_ready()) {
        verdict_ = judging_.take();
        note_answer(verdict_->is_accepted());
        next_step_at_ = now + (verdict_->is_accepted() ? seconds_to_enjoy : seconds_to_regret);
        return true;
    }
    if (now < next_step_at_.value_or(now + 1)) {
        return false;
    }
    next_step_at_.reset();
    if (verdict_->is_accepted()) {
        skip();
    } else {
        perform(game_, stage_, Command::Undo);
    }
    return true;
}

}  // namespace cube2048

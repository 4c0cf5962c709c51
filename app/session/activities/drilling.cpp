#include "app/session/activities/drilling.hpp"

#include <utility>
#include <variant>

namespace cube2048 {

namespace {

constexpr double seconds_to_enjoy = 2.2;
constexpr double seconds_to_regret = 1.0;

}  // namespace

Drilling::Drilling(Context& context, std::vector<Game> exercises)
    : context_(context), exercises_(std::move(exercises)) {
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
    context_.stage.show(game_.rules(), game_.position());
}

std::string Drilling::title() const {
    const Translator& tr = context_.translator();
    return tr("Learn from your mistakes");
}

void Drilling::point_out(Attention& attention) const {
    if (solution_ && game_.position().moves == set_position().moves) {
        point_out_advice(attention, context_.stage, solution_->advice, solution_->plan);
    }
}

void Drilling::take(const Token& token) {
    if (token == Token(Command::Redo)) {
        note_answer(false);
        go_on();
        return;
    }
    const auto* move = std::get_if<Move>(&token);
    if (move == nullptr || judging_.is_pending() || next_step_at_) {
        return;
    }
    const Position before = game_.position();
    const Outcome outcome = perform(game_, context_.stage, *move);
    context_.sound(outcome);
    if (!outcome.refusal && !move->is_turn()) {
        judging_ = context_.services.coach.judge(game_.rules(), before, *move);
    }
}

void Drilling::ask_for_hint() {
    if (!solution_ && !is_thinking() && !(verdict_ && verdict_->is_accepted())) {
        note_answer(false);
        solving_ = context_.services.coach.best_moves(game_.rules(), set_position(), 1);
    }
}

void Drilling::go_on() {
    if (number_ + 1 < count()) {
        ++number_;
        set_up();
    } else if (!std::exchange(done_, true)) {
        const Translator& tr = context_.translator();
        context_.messages.post_notice(
            {tr("{} of {} right at the first try.", right_first_time_, count()) +
             (right_first_time_ < count()
                  ? " " + tr("Those that you missed come back on another day.")
                  : "")});
        context_.tell_achievements();
    }
}

void Drilling::note_answer(bool right) {
    if (!std::exchange(answered_, true)) {
        context_.store.answer_drill(exercises_[number_], right);
        right_first_time_ += right ? 1 : 0;
    }
}

bool Drilling::advance() {
    if (const auto best = solving_.take(); best && !best->empty()) {
        solution_ = best->front();
        return true;
    }
    if (judging_.is_ready()) {
        verdict_ = judging_.take();
        note_answer(verdict_->is_accepted());
        next_step_at_ =
            context_.now + (verdict_->is_accepted() ? seconds_to_enjoy : seconds_to_regret);
        return true;
    }
    if (!is_due(next_step_at_, context_.now)) {
        return false;
    }
    next_step_at_.reset();
    if (verdict_->is_accepted()) {
        go_on();
    } else {
        perform(game_, context_.stage, Command::Undo);
    }
    return true;
}

}  // namespace cube2048

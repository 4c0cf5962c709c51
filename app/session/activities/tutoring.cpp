#include "app/session/activities/tutoring.hpp"

#include <variant>

namespace cube2048 {

ActivityTraits Tutoring::traits() const {
    // A lesson gives its answer away only after a miss.
    return {.needs_net = game().rules().shape.is_cube(),
            .is_guided = true,
            .speaks_arrows =
                tutorial_.has_slipped() || tutorial_.course().first == warm_up_course.first};
}

std::string Tutoring::title() const {
    const Translator& tr = context_.translator();
    const Lesson first = tutorial_.course().first;
    return first == warm_up_course.first ? tr("Warm-up")
           : first == trio_course.first  ? tr("Trio lesson")
                                         : tr("Endless lesson");
}

void Tutoring::point_out(Attention& attention) const {
    attention.suggestion = tutorial_.gesture();
    if (attention.suggestion && tutorial_.course().first == warm_up_course.first) {
        attention.demonstration.emplace();
    }
}

void Tutoring::take_in(const Token& token, Hold made_in) {
    const auto* move = std::get_if<Move>(&token);
    if (const auto outcome =
            move == nullptr ? std::nullopt : tutorial_.play(*move, made_in, context_.now)) {
        context_.sound(*outcome);
    }
}

bool Tutoring::advance() {
    const bool due = is_due(tutorial_.next_step_at(), context_.now);
    tutorial_.advance(context_.now);
    return due;
}

}  // namespace cube2048

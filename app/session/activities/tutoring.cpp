#include "app/session/activities/tutoring.hpp"

#include <variant>

namespace cube2048 {

ActivityTraits Tutoring::traits() const {
    // A lesson gives its answer away only after a miss.
    return {.shows_net = tutorial_.shows_net(),
            .is_guided = true,
            .speaks_arrows = tutorial_.has_slipped()};
}

std::string Tutoring::title() const {
    const Translator& tr = context_.translator();
    return tr("Tutorial");
}

void Tutoring::take(const Token& token) {
    const auto* move = std::get_if<Move>(&token);
    if (const auto outcome = move == nullptr ? std::nullopt : tutorial_.play(*move, context_.now)) {
        context_.sound(*outcome);
    }
}

bool Tutoring::advance() {
    const bool due = is_due(tutorial_.next_step_at(), context_.now);
    tutorial_.advance(context_.now);
    return due;
}

}  // namespace cube2048

#include "app/ui/access/move_words.hpp"

#include "app/wording/advice_text.hpp"

namespace cube2048::access {
namespace {

Action action_after(Action first, int steps) {
    return static_cast<Action>(static_cast<int>(first) + steps);
}

/// The action that makes a move. A twist needs its layer held as well.
Action action_of(Move move) {
    if (move.is_slide()) {
        return action_after(Action::SlideLeft, static_cast<int>(move.direction()));
    }
    const bool clockwise = move.spin() == Spin::Clockwise;
    if (move.axis() == Axis::Z) {
        return clockwise ? Action::RollRight : Action::RollLeft;
    }
    const Direction towards = move.axis() == Axis::Y
                                  ? (clockwise ? Direction::Left : Direction::Right)
                                  : (clockwise ? Direction::Up : Direction::Down);
    return action_after(move.is_turn() ? Action::TurnLeft : Action::SlideLeft,
                        static_cast<int>(towards));
}

std::string layer_key(const Preferences& preferences, Move twist, Shape shape) {
    const int layer = twist.axis() == Axis::X ? shape.size - 1 - twist.layer() : twist.layer();
    return preferences.key_label(action_after(Action::Layer1, layer));
}

std::string step_text(const Preferences& preferences, Move move, Shape shape) {
    const Translator& tr = preferences.translator();
    if (preferences.device() == Device::Touch) {
        return move_name(tr, move, shape);
    }
    std::string key = preferences.key_label(action_of(move));
    if (!move.is_twist()) {
        return key;
    }

    // TRANSLATORS: Two keys, of which the second is held down: "Left with 1 held".
    return tr("{} with {} held", key, layer_key(preferences, move, shape));
}

}  // namespace

std::string move_name(const Translator& tr, Move move, Shape shape) {
    return move.is_twist() ? move_text(tr, move, shape) : tr(info(action_of(move)).label);
}

std::vector<std::string> first_keys(const Preferences& preferences, const Suggestion& suggestion,
                                    Shape shape) {
    const Move move = suggestion.turns.empty() ? suggestion.move.value() : suggestion.turns.front();
    const std::string key = preferences.key_label(action_of(move));
    return move.is_twist() ? std::vector{layer_key(preferences, move, shape), key}
                           : std::vector{key};
}

std::string directions(const Preferences& preferences, const Suggestion& suggestion, Shape shape) {
    const Translator& tr = preferences.translator();
    std::vector<Move> moves = suggestion.turns;
    if (suggestion.move) {
        moves.push_back(*suggestion.move);
    }
    std::string steps;
    for (const Move move : moves) {
        const std::string step = step_text(preferences, move, shape);
        steps = steps.empty() ? step : tr("{}, then {}", steps, step);
    }
    // TRANSLATORS: {} names keys or buttons.
    return steps.empty() ? "" : tr("Press {}.", steps);
}

}  // namespace cube2048::access

#include "app/play/input/key_controls.hpp"

#include <utility>

#include "cube2048/notation.hpp"

namespace cube2048 {
namespace {

/// Which of the `count` actions from `first` this is, if any.
std::optional<int> action_index(Action first, int count, Action action) {
    const int index = static_cast<int>(action) - static_cast<int>(first);
    return index >= 0 && index < count ? std::optional(index) : std::nullopt;
}

/// The turn that carries the front face that way.
Move turn_towards(Direction direction) {
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    const bool clockwise = direction == Direction::Left || direction == Direction::Up;
    return Move::turn(sideways ? Axis::Y : Axis::X,
                      clockwise ? Spin::Clockwise : Spin::Anticlockwise);
}

/// One layer's share of a turn. Players count columns from the left, notation from the right.
Move twist_like(Move turn, int layer, int size) {
    return Move::twist(turn.axis(), turn.axis() == Axis::X ? size - 1 - layer : layer, turn.spin());
}

bool may_repeat(const KeyControls::Result& result) {
    if (const auto* action = std::get_if<Action>(&result)) {
        return *action == Action::Undo || *action == Action::Redo || *action == Action::ZoomIn ||
               *action == Action::ZoomOut;
    }
    return std::holds_alternative<Move>(result) && std::get<Move>(result).is_slide();
}

}  // namespace

KeyControls::Result KeyControls::handle(const KeyEvent& event, const Bindings& bindings,
                                        Shape shape) {
    if (event.press == Press::Up) {
        // A gamepad has no button to spare, so a press of A that twists nothing has a job too.
        const bool is_bare_press =
            event.key == Key::PadA && std::exchange(last_down_, std::nullopt) == event.key;
        std::erase_if(held_, [&](HeldLayer held) { return held.key == event.key; });
        if (preview_key_ == event.key) {
            preview_key_.reset();
            previewed_.reset();
        }
        return is_bare_press ? Result(Action::Carry) : Result{};
    }
    const std::optional<Action> action = bindings.action_for(event.chord());
    if (event.press == Press::Down) {
        last_down_ = action == Action::Layer2 ? std::optional(event.key) : std::nullopt;
    }
    if (!action) {
        return {};
    }
    if (const auto layer = action_index(Action::Layer1, Shape::max_cube, *action)) {
        if (event.press == Press::Down && shape.is_cube() && *layer < shape.size) {
            held_.push_back({event.key, *layer});
        } else if (event.press == Press::Down && is_gamepad(event.key) &&
                   *action >= Action::Layer4) {
            // A gamepad has no button to spare, but few boards have these layers.
            return *action == Action::Layer4 ? Action::ReadFace : Action::ReadMerges;
        }
        return {};
    }
    if (action == Action::Preview) {
        preview_key_ = event.key;
        repeating_.reset();
        return {};
    }
    const Result result = interpret(*action, shape);
    if (event.press == Press::Repeat) {
        return repeating_ == event.key && may_repeat(result) ? result : Result{};
    }
    repeating_ = may_repeat(result) && !preview_key_ ? std::optional(event.key) : std::nullopt;
    return hold_back_for_preview(result);
}

KeyControls::Result KeyControls::hold_back_for_preview(const Result& result) {
    const std::optional<Move> shown = std::exchange(previewed_, std::nullopt);
    const auto* move = std::get_if<Move>(&result);
    if (!preview_key_ || move == nullptr || move->is_turn() || shown == *move) {
        return result;
    }
    previewed_ = *move;
    return {};
}

KeyControls::Result KeyControls::interpret(Action action, Shape shape) const {
    if (is_twist(action)) {
        const auto parsed = parse_word(info(action).label, shape);
        const auto* word = std::get_if<Word>(&parsed);
        return word != nullptr && shape.is_cube() ? Result(std::get<Move>(word->token)) : Result{};
    }
    // The board may have changed since the key went down.
    const int layer = held_layer().value_or(shape.size);
    const bool twisting = shape.is_cube() && layer < shape.size;
    if (const auto index = action_index(Action::SlideLeft, 4, action)) {
        const Direction direction = all_directions[*index];
        return twisting ? twist_like(turn_towards(direction), layer, shape.size)
                        : Move::slide(direction);
    }
    if (const auto index = action_index(Action::TurnLeft, 4, action)) {
        const Direction direction = all_directions[*index];
        return shape.is_cube() ? turn_towards(direction) : Move::slide(direction);
    }
    if (action != Action::RollLeft && action != Action::RollRight) {
        return action;
    }
    if (!shape.is_cube()) {
        return {};
    }
    const Move roll =
        Move::turn(Axis::Z, action == Action::RollRight ? Spin::Clockwise : Spin::Anticlockwise);
    return twisting ? twist_like(roll, layer, shape.size) : roll;
}

std::optional<int> KeyControls::held_layer() const {
    return held_.empty() ? std::nullopt : std::optional(held_.back().layer);
}

}  // namespace cube2048

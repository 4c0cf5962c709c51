#pragma once

#include <variant>

#include "app/play/input/event.hpp"
#include "app/play/input/twist_drag.hpp"
#include "app/play/stage/layout.hpp"
#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// What a gesture asks for: nothing yet, a move, the turns that lead to a hold, or the slide of a
/// face where it lies.
using Intent = std::variant<std::monostate, Move, Hold, FaceSlide>;

/// Turns a mouse, or one finger, into moves. Where a drag starts decides what it does: the cube
/// twists, the net slides and the background turns. Nothing is played until it is let go, and
/// until then it moves the stage, never the game.
class Gestures {
public:
    Gestures(Stage& stage, const Layout& layout) : stage_(stage), layout_(layout) {}

    void move(const PointerEvent& event);
    Intent button(const ButtonEvent& event);

    void press_finger(const PointerEvent& event);
    Intent lift_finger(const PointerEvent& event);

    /// Ends a drag with no move. A cube in the hand settles as it would on release.
    Intent interrupt();
    /// Ends a drag with no effect.
    void cancel();
    bool is_dragging() const { return !std::holds_alternative<std::monostate>(drag_); }

private:
    struct TurnDrag {};
    /// Of the face that `hold` has in front.
    struct Swipe {
        Hold hold;
    };

    void press(Button button);
    Intent release();
    Intent tap();
    void follow_swipe(Swipe swipe);
    /// From where the drag began, in the overlay's units.
    glm::vec2 travel() const { return (pointer_ - start_) / layout_.scale; }
    void hover();

    Stage& stage_;
    const Layout& layout_;
    std::variant<std::monostate, TwistDrag, TurnDrag, Swipe> drag_;
    Button drag_button_ = Button::Left;
    /// The pointer has not yet left the place where it was pressed.
    bool is_tap_ = false;
    glm::vec2 pointer_{-1, -1};
    glm::vec2 start_;
};

}  // namespace cube2048

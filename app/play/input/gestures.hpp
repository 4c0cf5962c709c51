#pragma once

#include <variant>

#include "app/play/input/event.hpp"
#include "app/play/input/twist_drag.hpp"
#include "app/play/stage/layout.hpp"
#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// What a gesture asks for: nothing yet, a move, whatever turns lead to a hold, or those turns and
/// then a slide.
using Intent = std::variant<std::monostate, Move, Hold, FaceSlide>;

/// Turns a mouse, or one finger, into moves. While a drag lasts it moves the stage, never the game.
class Gestures {
public:
    Gestures(Stage& stage, const Layout& layout) : stage_(stage), layout_(layout) {}

    void move(const PointerEvent& event);
    Intent button(const ButtonEvent& event);
    /// A finger makes no move until it lifts, so that it can still be called off.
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
        /// What letting go means until the pointer has left its place.
        Intent tap;
    };
    /// A finger on the cube's front face, which swipes if it sets off soon and else twists.
    struct Undecided {
        CubeHit grip;
    };

    Intent press(Button button);
    void begin_drag();
    void begin_twist(const CubeHit& grip);
    Intent release(double time);
    void follow_swipe(Swipe& swipe);
    /// From where the drag began, in the overlay's units.
    glm::vec2 travel() const { return (pointer_ - start_.position) / layout_.scale; }
    void hover();

    Stage& stage_;
    const Layout& layout_;
    std::variant<std::monostate, TwistDrag, TurnDrag, Swipe, Undecided> drag_;
    Button drag_button_ = Button::Left;
    glm::vec2 pointer_{-1, -1};
    PointerEvent start_;
};

}  // namespace cube2048

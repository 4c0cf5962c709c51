#pragma once

#include <deque>
#include <optional>
#include <variant>

#include "app/play/input/event.hpp"
#include "app/play/stage/layout.hpp"
#include "app/play/stage/stage.hpp"

namespace cube2048 {

/// What a gesture asks for: nothing yet, a move, or whatever turns lead to a hold.
using Intent = std::variant<std::monostate, Move, Hold>;

/// Turns the pointer into moves. While a drag lasts it moves the stage, never the game.
class Gestures {
public:
    Gestures(Stage& stage, const Layout& layout) : stage_(stage), layout_(layout) {}

    Intent move(const PointerEvent& event);
    Intent button(const ButtonEvent& event);
    /// Ends a drag as releasing it would, except that a layer always springs back.
    Intent interrupt();
    /// Ends a drag with no effect.
    void cancel();

    bool is_dragging() const { return !std::holds_alternative<std::monostate>(drag_); }

private:
    struct TwistDrag {
        CubeHit grip;
        /// The body twist that dragging along `quarter` makes, once the pointer has chosen one.
        std::optional<Move> twist;
        /// The pointer's travel for a whole quarter.
        glm::vec2 quarter;
        bool locked = false;

        float progress(glm::vec2 travel) const;
    };
    struct TurnDrag {};
    struct Swipe {};

    Intent press(Button button);
    Intent release(double time);
    void follow_twist(TwistDrag& drag);
    void aim_twist(TwistDrag& drag, glm::vec2 travel) const;
    Intent finish_twist(const TwistDrag& drag, double time);
    Intent follow_swipe();
    void hover();

    Stage& stage_;
    const Layout& layout_;
    std::variant<std::monostate, TwistDrag, TurnDrag, Swipe> drag_;
    Button drag_button_ = Button::Left;
    glm::vec2 pointer_{-1, -1};
    glm::vec2 origin_;
    /// Where the pointer has just been, to tell a flick.
    std::deque<PointerEvent> trail_;
};

}  // namespace cube2048

#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "app/play/input/bindings.hpp"
#include "app/play/input/event.hpp"
#include "cube2048/board.hpp"
#include "cube2048/move.hpp"

namespace cube2048 {

/// Turns keys and gamepad controls into moves, and into the actions that are not moves.
class KeyControls {
public:
    using Result = std::variant<std::monostate, Move, Action>;

    Result handle(const KeyEvent& event, const Bindings& bindings, Shape shape);

    /// The layer whose key is down, from 0 at the top, left or front.
    std::optional<int> held_layer() const;
    /// The slide or twist that was asked for while the preview key is down. Asking again makes it.
    std::optional<Move> previewed() const { return previewed_; }
    void end_preview() { previewed_.reset(); }
    /// For when key releases will not arrive.
    void release_all() { *this = {}; }

private:
    struct HeldLayer {
        Key key;
        int layer;
    };

    Result interpret(Action action, Shape shape) const;
    Result hold_back_for_preview(const Result& result);

    std::vector<HeldLayer> held_;
    /// The key whose press may repeat. One that twisted must not go on to slide.
    std::optional<Key> repeating_;
    /// The second layer's key, if no other has gone down since it did.
    std::optional<Key> last_down_;
    std::optional<Key> preview_key_;
    std::optional<Move> previewed_;
};

}  // namespace cube2048

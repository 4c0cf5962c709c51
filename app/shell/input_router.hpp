#pragma once

#include "app/play/input/fingers.hpp"
#include "app/play/input/gestures.hpp"
#include "app/play/input/key_controls.hpp"
#include "app/session/session.hpp"
#include "app/ui/access/narrator.hpp"
#include "app/ui/overlay.hpp"

namespace cube2048 {

/// Gives each event to the overlay or to the game, never to both.
class InputRouter {
public:
    InputRouter(Session& session, Stage& stage, Overlay& overlay, access::Narrator& narrator,
                const Layout& layout)
        : session_(session),
          stage_(stage),
          overlay_(overlay),
          narrator_(narrator),
          gestures_(stage, layout) {}

    /// False if nothing came of it, as with most releases of a key.
    bool route(const InputEvent& event);
    /// Ends a drag or a preview whose board is no longer the one that it began on.
    void drop_stale_drag();
    /// Ends whatever the pointer or a finger has begun, with no effect.
    void call_off_gestures();

private:
    void take(const KeyEvent& event);
    void take(const TextEvent& event);
    void take(const PointerEvent& event);
    void take(const ButtonEvent& event);
    void take(const TouchEvent& event);
    void take(const WheelEvent& event);
    void take(const FocusLost& event);
    void take(const FileDropped& event);
    void take(const ControlEvent& event) { overlay_.work(event); }
    void take(Action action) { obey(KeyControls::Result(action)); }
    void take(Move move) { obey(KeyControls::Result(move)); }

    void take(Cell cell);
    /// True if the key was for the choice of a tile.
    bool steer_choice(const KeyEvent& event);
    /// The player has begun something on the board.
    void take_hold();
    /// Brings the stage into line with the move that the keys are previewing.
    void show_preview();
    void obey(const KeyControls::Result& result);
    void obey(const Intent& intent);

    Session& session_;
    Stage& stage_;
    Overlay& overlay_;
    access::Narrator& narrator_;
    KeyControls keys_;
    Gestures gestures_;
    Fingers fingers_{gestures_, stage_};
    glm::vec2 pointer_{-1, -1};
    /// The left button went down on the overlay, which so gets its release too.
    bool overlay_has_button_ = false;
    /// The finger that came down on the overlay. No other counts until it lifts.
    std::optional<int> overlay_finger_;
    std::optional<Move> shown_preview_;
    /// The stage as the drag or preview in progress found it.
    Position drag_began_on_;
    Shape drag_shape_;
    /// Whether a key has asked for something during this `route`.
    bool has_obeyed_ = false;
};

}  // namespace cube2048

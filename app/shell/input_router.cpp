#include "app/shell/input_router.hpp"

#include <utility>

#include "app/play/input/tile_choice.hpp"
#include "app/session/commands.hpp"

namespace cube2048 {

bool InputRouter::route(const InputEvent& event) {
    const KeyEvent* key = std::get_if<KeyEvent>(&event);
    const bool is_release = key != nullptr && key->press == Press::Up;
    const auto held = [&] { return std::pair(stage_.attention.held_layer, shown_preview_); };
    const auto held_before = held();
    has_obeyed_ = false;
    std::visit([this](const auto& specific) { take(specific); }, event);
    stage_.attention.held_layer = stage_.attention.cursor ? std::nullopt : keys_.held_layer();
    show_preview();
    drop_stale_drag();
    return !is_release || has_obeyed_ || held() != held_before;
}

void InputRouter::drop_stale_drag() {
    if (session_.screens().top()) {
        drop_choice(stage_);
    }
    if (session_.screens().top() || stage_.shape() != drag_shape_ ||
        stage_.position() != drag_began_on_) {
        gestures_.cancel();
        keys_.end_preview();
        show_preview();
    }
}

void InputRouter::take_hold() {
    session_.activity().take_over();
    drag_began_on_ = stage_.position();
    drag_shape_ = stage_.shape();
}

void InputRouter::show_preview() {
    const std::optional<Move> wanted = keys_.previewed();
    if (std::exchange(shown_preview_, wanted) == wanted) {
        return;
    }
    if (wanted) {
        obey(gestures_.interrupt());
        take_hold();
    }
    stage_.preview(wanted);
}

void InputRouter::take(const KeyEvent& event) {
    const auto interpreted = [&] {
        return keys_.handle(event, session_.preferences().bindings(), stage_.shape());
    };
    if (event.press == Press::Up) {
        obey(interpreted());
        return;
    }
    if (is_modifier(event.key)) {
        return;
    }
    session_.preferences().set_device(is_gamepad(event.key) ? Device::Gamepad : Device::Keyboard);
    if (event.press == Press::Down) {
        stage_.hurry();
    }
    if (event.key == Key::Escape && (gestures_.is_dragging() || shown_preview_)) {
        gestures_.cancel();
        keys_.end_preview();
        return;
    }
    if (session_.playing().coaching().is_autoplaying() && event.press == Press::Down) {
        session_.playing().dismiss_coach();
        // These two keys mean only "stop" here; any other goes on to do its own job.
        if (event.key == Key::Escape ||
            session_.preferences().bindings().action_for(event.chord()) == Action::Autoplay) {
            return;
        }
    }
    if (!steer_choice(event) && !overlay_.take_key(event)) {
        obey(interpreted());
    }
}

bool InputRouter::steer_choice(const KeyEvent& event) {
    const bool by_keys = stage_.attention.cursor.has_value();
    const std::optional<Action> action =
        session_.preferences().bindings().action_for(event.chord());
    if ((stage_.attention.chosen && event.key == Key::Escape) ||
        (by_keys && event.key == Key::PadB)) {
        drop_choice(stage_);
    } else if (by_keys && action && *action <= Action::SlideDown) {
        step_choice(stage_, all_directions[static_cast<int>(*action)]);
    } else if (by_keys && event.key == Key::Enter && event.press == Press::Down) {
        take(Action::Carry);
    } else {
        return false;
    }
    return true;
}

void InputRouter::take(Cell cell) {
    if (cell.index < stage_.shape().cell_count() && !session_.screens().top()) {
        if (const std::optional<Move> twist = choose_cell(stage_, cell)) {
            take(*twist);
        }
    }
}

void InputRouter::obey(const KeyControls::Result& result) {
    if (std::holds_alternative<std::monostate>(result)) {
        return;
    }
    has_obeyed_ = true;
    // A key acts on the cube as the player sees it, so a cube in the hand settles first.
    obey(gestures_.interrupt());
    const std::optional<Screen> screen = session_.screens().top();
    if (const auto* action = std::get_if<Action>(&result)) {
        const bool is_covered = screen && (*action == Action::Hint || *action == Action::Autoplay);
        if (*action == Action::ZoomIn || *action == Action::ZoomOut) {
            stage_.zoom_by(*action == Action::ZoomIn ? 1 : -1);
        } else if (*action == Action::Carry) {
            const bool is_free = !screen && stage_.attention.offers_moves;
            if (const std::optional<Move> twist = is_free ? confirm_choice(stage_) : std::nullopt) {
                session_.activity().take(*twist);
            }
        } else if (!is_covered && !narrator_.obey(*action)) {
            run_action(session_, *action);
        }
    } else if (!screen || session_.navigation().plays_through_card()) {
        session_.activity().take(std::get<Move>(result));
    }
}

void InputRouter::obey(const Intent& intent) {
    if (const auto* move = std::get_if<Move>(&intent)) {
        session_.activity().take(*move);
    } else if (const auto* hold = std::get_if<Hold>(&intent)) {
        turn_to(session_, *hold);
    } else if (const auto* slide = std::get_if<FaceSlide>(&intent)) {
        session_.activity().take_in(Move::slide(slide->direction), slide->hold);
    }
}

void InputRouter::take(const TextEvent& event) { overlay_.type(event.character); }

void InputRouter::take(const PointerEvent& event) {
    pointer_ = event.position;
    if (fingers_.is_touching() || overlay_finger_) {
        return;
    }
    const bool for_game =
        gestures_.is_dragging() || !(overlay_has_button_ || overlay_.covers(pointer_));
    overlay_.move_pointer(for_game ? nowhere : pointer_);
    gestures_.move({for_game ? pointer_ : nowhere, event.time});
}

void InputRouter::take(const ButtonEvent& event) {
    if (fingers_.is_touching() || overlay_finger_) {
        return;
    }
    const bool left = event.button == Button::Left;
    if (!event.down) {
        if (left && std::exchange(overlay_has_button_, false)) {
            overlay_.set_pointer_down(false);
        }
        obey(gestures_.button(event));
        return;
    }
    session_.preferences().set_device(Device::Pointer);
    // What lies under the pointer may have changed since it last moved.
    take(PointerEvent{pointer_, event.time});
    if (gestures_.is_dragging() || overlay_has_button_) {
        return;
    }
    stage_.hurry();
    if (overlay_.covers(pointer_)) {
        overlay_has_button_ = left;
        if (left) {
            overlay_.set_pointer_down(true);
        }
        return;
    }
    keys_.end_preview();
    show_preview();
    take_hold();
    obey(gestures_.button(event));
}

void InputRouter::take(const TouchEvent& event) {
    using Phase = TouchEvent::Phase;
    if (event.phase == Phase::Down && !overlay_finger_ && !fingers_.is_touching()) {
        session_.preferences().set_device(Device::Touch);
        stage_.hurry();
        keys_.end_preview();
        show_preview();
        if (overlay_.covers(event.position)) {
            overlay_finger_ = event.id;
        } else {
            take_hold();
        }
    }
    if (!overlay_finger_) {
        obey(fingers_.take(event));
    } else if (event.id == overlay_finger_) {
        if (event.phase == Phase::Up || event.phase == Phase::Cancel) {
            overlay_finger_.reset();
        }
        overlay_.touch(event);
    }
}

void InputRouter::take(const WheelEvent& event) {
    if (overlay_.covers(pointer_)) {
        overlay_.move_pointer(pointer_);
        overlay_.scroll(event.steps);
        return;
    }
    session_.activity().take_over();
    stage_.hurry();
    stage_.zoom_by(event.steps);
}

void InputRouter::take(const FocusLost& /*event*/) {
    keys_.release_all();
    call_off_gestures();
}

void InputRouter::call_off_gestures() {
    gestures_.cancel();
    fingers_.forget();
    if (overlay_finger_) {
        take(TouchEvent{*overlay_finger_, TouchEvent::Phase::Cancel});
    }
    if (std::exchange(overlay_has_button_, false)) {
        overlay_.move_pointer(nowhere);
        overlay_.set_pointer_down(false);
    }
}

void InputRouter::take(const FileDropped& event) { session_.games().open_file(event.path); }

}  // namespace cube2048

#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

std::string action_name(const Translator& tr, Action action) {
    return is_twist(action) ? tr("Twist {}", info(action).label) : tr(info(action).label);
}

class KeysPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Change keys"); }
    float width() const override { return 640; }

    void draw(Ui& ui) override {
        ui.paragraph(ui.tr("Choose an action, then press its new key or gamepad button. Esc leaves "
                           "it as it is."),
                     Type::Caption, ui.theme.muted_text);
        for (const ActionInfo& action : all_actions()) {
            if (action.action == Action::FirstTwist) {
                ui.section(ui.tr("One key for each twist"));
                if (button(ui, ui.control_row(), ui.tr("Use speedcubers' keys"))) {
                    ui.send_setting(&store::Settings::bindings, Bindings::for_speedcubers());
                }
            }
            if (action.action != Action::Speech || ui.session.has_voice()) {
                draw_action(ui, action);
            }
        }
        ui.space();
        if (button(ui, ui.control_row(), ui.tr("Restore the usual keys"))) {
            ui.send_setting(&store::Settings::bindings, {});
        }
    }

    std::optional<SessionCommand> capture(const KeyEvent& event) override {
        if (!listening_) {
            return std::nullopt;
        }
        const auto nothing = [](Session&) {};
        if (event.press != Press::Down || is_modifier(event.key)) {
            return nothing;
        }
        const Action action = *std::exchange(listening_, std::nullopt);
        return event.key == Key::Escape ? nothing : rebinding(action, event.chord());
    }

private:
    static SessionCommand rebinding(Action action, Chord chord) {
        return [action, chord](Session& session) {
            Preferences& preferences = session.preferences();
            store::Bindings bindings = preferences.settings().bindings;
            bindings[std::string(info(action).id)] = preferences.bindings().rebound(action, chord);
            preferences.set(&store::Settings::bindings, bindings);
        };
    }

    void draw_action(Ui& ui, const ActionInfo& action) {
        const Preferences& preferences = ui.session.preferences();
        const std::string name = action_name(ui.tr, action.action);
        const Rect rect = named_row(ui, name);
        std::string chords;
        for (const Chord chord : preferences.bindings().chords(action.action)) {
            chords += (chords.empty() ? "" : " · ") + preferences.chord_label(chord);
        }
        chords = chords.empty() ? "–" : chords;
        const std::string shown = listening_ == action.action ? ui.tr("Press a key…") : chords;
        const Touch state = touch(ui, {.rect = rect, .label = name, .value = shown});
        if (state.chosen()) {
            listening_ = action.action;
        }
        const bool listening = listening_ == action.action;
        ui.pen.fill(rect, listening ? ui.theme.accent : touched(ui, ui.theme.control, state),
                    ui.rounding());
        ui.pen.label(inset(rect, {ui.px(6), 0}), shown, Type::Body,
                     listening ? ui.theme.on_accent : ui.theme.text, Align::Centre);
        if (const auto rival = preferences.bindings().conflict_of(action.action)) {
            const access::Outline::Caption caption(ui.outline);
            ui.pen.outline(rect, ui.theme.danger, ui.rounding(), ui.px(2));
            ui.pen.text(ui.row(14), ui.tr("Same key as: {}", action_name(ui.tr, *rival)),
                        Type::Caption, ui.theme.danger, Align::Right);
        }
    }

    std::optional<Action> listening_;
};

}  // namespace

std::unique_ptr<Panel> keys_panel() { return std::make_unique<KeysPanel>(); }

}  // namespace cube2048

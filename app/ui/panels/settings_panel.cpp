#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

using store::Settings;

std::string percent_text(float share) { return std::to_string(std::lround(share * 100)) + "%"; }

void toggle_setting(Ui& ui, const std::string& name, bool Settings::* field) {
    if (const auto on =
            toggle(ui, named_row(ui, name), name, ui.session.preferences.settings().*field)) {
        ui.session.preferences.set(field, *on);
    }
}

void slider_setting(Ui& ui, const std::string& name, float Settings::* field, store::Range range,
                    float step) {
    const float value = ui.session.preferences.settings().*field;
    if (const auto changed =
            slider(ui, named_row(ui, name), name, value, range, step, percent_text(value))) {
        ui.session.preferences.set(field, *changed);
    }
}

template <typename Choice>
bool choice_setting(Ui& ui, const std::string& name, Choice Settings::* field,
                    const std::vector<std::string>& choices) {
    const auto chosen = stepper(ui, named_row(ui, name), name, choices,
                                static_cast<int>(ui.session.preferences.settings().*field));
    if (chosen) {
        ui.session.preferences.set(field, static_cast<Choice>(*chosen));
    }
    return chosen.has_value();
}

/// In steps, because a slider would move from under the pointer as it rescaled itself.
void scale_setting(Ui& ui) {
    constexpr std::array scales{0.75F, 0.9F, 1.F, 1.1F, 1.25F, 1.5F, 1.75F, 2.F, 2.5F};
    const float current = ui.session.preferences.settings().ui_scale;
    const auto* nearest = std::ranges::min_element(
        scales, {}, [&](float scale) { return std::abs(scale - current); });
    std::vector<std::string> names(scales.size());
    std::ranges::transform(scales, names.begin(), percent_text);
    const std::string name = ui.tr("Interface size");
    if (const auto chosen = stepper(ui, named_row(ui, name), name, names,
                                    static_cast<int>(nearest - scales.begin()))) {
        ui.session.preferences.set(&Settings::ui_scale, scales[*chosen]);
    }
}

class SettingsPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Settings"); }
    float width() const override { return 540; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        if (choice_setting(ui, tr("Theme"), &Settings::theme,
                           {tr("Light"), tr("Dark"), tr("High contrast")})) {
            ui.session.preferences.theme_override.reset();
        }
        choice_setting(ui, tr("Language"), &Settings::language,
                       {tr("As the system"), "English", "Español"});
        ui.pen.text(ui.row(12), tr("The Spanish is model-translated."), Type::Caption,
                    ui.theme.muted_text, Align::Right);
        scale_setting(ui);
        toggle_setting(ui, tr("Full screen"), &Settings::fullscreen);
        toggle_setting(ui, tr("Show the net"), &Settings::show_net);
        slider_setting(ui, tr("Animation speed"), &Settings::animation_speed,
                       store::animation_speed_range, 0.25F);
        toggle_setting(ui, tr("Reduce motion"), &Settings::reduced_motion);
        ui.section(tr("Sound"));
        toggle_setting(ui, tr("Mute"), &Settings::muted);
        slider_setting(ui, tr("Effects volume"), &Settings::effects_volume, store::volume_range,
                       0.05F);
        toggle_setting(ui, tr("Music"), &Settings::music);
        slider_setting(ui, tr("Music volume"), &Settings::music_volume, store::volume_range, 0.05F);
        ui.space();
        if (button(ui, ui.row(), tr("Change keys"))) {
            ui.session.screens.open(Screen::Keys);
        }
    }
};

}  // namespace

std::unique_ptr<Panel> settings_panel() { return std::make_unique<SettingsPanel>(); }

}  // namespace cube2048

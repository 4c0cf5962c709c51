#include <array>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"

namespace cube2048 {
namespace {

struct Tool {
    Action action;
    Icon icon;
    std::string label;
    bool enabled = true;
};

void draw_autoplay_tools(Ui& ui) {
    const Rect bar = narrowed(ui.layout.footer, ui.px(380));
    if (button(ui, column_of(bar, 0, 2, ui.gap()), ui.tr("Take over"),
               {.icon = Icon::Pause, .primary = true})) {
        ui.session.coaching.stop();
    }
    pace_stepper(ui, column_of(bar, 1, 2, ui.gap()), ui.session.coaching.pace);
}

}  // namespace

void draw_toolbar(Ui& ui) {
    Session& session = ui.session;
    if (session.coaching.is_autoplaying()) {
        draw_autoplay_tools(ui);
        return;
    }
    const bool alive = !session.game().is_over();
    const std::array<Tool, 6> tools{{
        {Action::ChooseGame, Icon::Plus, ui.tr("New game")},
        {Action::Undo, Icon::Undo, ui.tr("Undo"), session.game().can_undo()},
        {Action::Redo, Icon::Redo, ui.tr("Redo"), session.game().can_redo()},
        {Action::Hint, Icon::Bulb, ui.tr("Hint"), alive},
        {Action::Autoplay, Icon::Play, ui.tr("Autoplay"), alive},
        {Action::Menu, Icon::Menu, ui.tr("Menu")},
    }};
    const float gap = ui.px(6);
    float width = -gap;
    for (const Tool& tool : tools) {
        width += button_width(ui, tool.label, tool.icon) + gap;
    }
    const bool labelled = width <= ui.layout.footer.size().x;
    Rect bar =
        narrowed(ui.layout.footer, labelled ? width : (ui.px(66) + gap) * tools.size() - gap);
    ui.footprint.solids.push_back(bar);
    for (const Tool& tool : tools) {
        const Rect rect =
            cut_left(bar, labelled ? button_width(ui, tool.label, tool.icon) : ui.px(66), gap);
        const std::string tooltip = tool.label + " · " + session.preferences.key_label(tool.action);
        if (button(ui, rect, tool.label,
                   {.icon = tool.icon,
                    .enabled = tool.enabled,
                    .icon_only = !labelled,
                    .floating = true,
                    .tooltip = tooltip})) {
            // The Menu key first backs out of whatever is showing; the button only opens the menu.
            tool.action == Action::Menu ? session.screens.open(Screen::Menu)
                                        : run_action(session, tool.action);
        }
    }
}

}  // namespace cube2048

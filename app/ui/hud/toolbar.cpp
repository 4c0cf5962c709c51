#include <array>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"
#include "cube2048/scramble.hpp"
#include "cube2048/solver.hpp"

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
        ui.session.dismiss_coach();
    }
    pace_stepper(ui, column_of(bar, 1, 2, ui.gap()), ui.session.coaching().pace);
}

}  // namespace

void draw_toolbar(Ui& ui) {
    Session& session = ui.session;
    if (session.coaching().is_autoplaying()) {
        draw_autoplay_tools(ui);
        return;
    }
    const bool alive = !session.game().is_over();
    // Where the task is set, starting it again is wanted far more than watching it played.
    const bool is_set_task =
        is_scramble(session.game().rules()) || is_puzzle(session.game().rules());
    const std::array<Tool, 6> tools{{
        {Action::ChooseGame, Icon::Plus, ui.tr("New game")},
        {Action::Undo, Icon::Undo, ui.tr("Undo"),
         session.game().can_undo() || session.can_take_back_game()},
        {Action::Redo, Icon::Redo, ui.tr("Redo"), session.game().can_redo()},
        {Action::Hint, Icon::Bulb, ui.tr("Hint"), alive},
        is_set_task ? Tool{Action::Restart, Icon::Restart, ui.tr("Restart")}
                    : Tool{Action::Autoplay, Icon::Play, ui.tr("Autoplay"), alive},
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
    const float icon_width = column_of(bar, 0, tools.size(), gap).size().x;
    for (const Tool& tool : tools) {
        const Rect rect =
            cut_left(bar, labelled ? button_width(ui, tool.label, tool.icon) : icon_width, gap);
        const std::string tooltip =
            tool.label + " · " + session.preferences().key_label(tool.action);
        if (button(ui, rect, tool.label,
                   {.icon = tool.icon,
                    .enabled = tool.enabled,
                    .icon_only = !labelled,
                    .floating = true,
                    .tooltip = tooltip})) {
            // The Menu key first backs out of whatever is showing; the button only opens the menu.
            tool.action == Action::Menu ? session.open_screen(Screen::Menu)
                                        : run_action(session, tool.action);
        }
    }
}

}  // namespace cube2048

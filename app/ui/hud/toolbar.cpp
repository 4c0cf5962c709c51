#include <array>

#include "app/session/commands.hpp"
#include "app/session/game_names.hpp"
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

/// Two buttons do less than their keys: Menu backs out of nothing, and Restart keeps the seed.
void press(Session& session, Action action) {
    if (action == Action::Menu) {
        session.open_screen(Screen::Menu);
    } else if (action == Action::Restart) {
        session.retry();
    } else {
        run_action(session, action);
    }
}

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
    const std::optional<Hint>& hint = session.coaching().hint();
    const bool has_plan = hint && !hint->gentle && !is_futile(hint->advice);
    const std::array<Tool, 6> tools{{
        {Action::ChooseGame, Icon::Plus, ui.tr("New game")},
        {Action::Undo, Icon::Undo, ui.tr("Undo"),
         session.game().can_undo() || session.can_take_back_game()},
        has_plan ? Tool{Action::PreviewPlan, Icon::Eye, ui.tr("Preview")}
                 : Tool{Action::Redo, Icon::Redo, ui.tr("Redo"), session.game().can_redo()},
        has_plan ? Tool{Action::Hint, Icon::Play, ui.tr("Play it")}
                 : Tool{Action::Hint, Icon::Bulb, ui.tr("Hint"), alive},
        is_set_task ? Tool{Action::Restart, Icon::Restart, ui.tr("Restart")}
                    : Tool{Action::Autoplay, Icon::Play, ui.tr("Autoplay"), alive},
        {Action::Menu, Icon::Menu, ui.tr("Menu")},
    }};
    const float gap = ui.px(6);
    // All are as wide as the widest, so that none moves when another's label changes.
    float widest = button_width(ui, ui.tr("Preview"), Icon::Eye);
    for (const Tool& tool : tools) {
        widest = std::max(widest, button_width(ui, tool.label, tool.icon));
    }
    const bool labelled = (widest + gap) * tools.size() - gap <= ui.layout.footer.size().x;
    const Rect bar =
        narrowed(ui.layout.footer, ((labelled ? widest : ui.px(66)) + gap) * tools.size() - gap);
    ui.footprint.solids.push_back(bar);
    for (int index = 0; const Tool& tool : tools) {
        const Rect rect = column_of(bar, index++, tools.size(), gap);
        // The key for Restart deals a new Scramble, unless the game is a level or a puzzle.
        const bool has_key = tool.action != Action::Restart || session.result().kind.level > 0 ||
                             is_puzzle(session.game().rules());
        const std::string tooltip =
            with_details({tool.label, has_key ? session.preferences().key_label(tool.action) : ""});
        if (button(ui, rect, tool.label,
                   {.icon = tool.icon,
                    .enabled = tool.enabled,
                    .icon_only = !labelled,
                    .floating = true,
                    .tooltip = tooltip})) {
            press(session, tool.action);
        }
    }
}

}  // namespace cube2048

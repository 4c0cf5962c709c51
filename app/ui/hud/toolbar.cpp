#include <array>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/result_text.hpp"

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
        session.navigation().open(Screen::Menu);
    } else if (action == Action::Restart) {
        session.games().retry();
    } else {
        run_action(session, action);
    }
}

void draw_autoplay_tools(Ui& ui) {
    const Rect bar = narrowed(ui.layout.footer, ui.px(380));
    if (button(ui, column_of(bar, 0, 2, ui.gap()), ui.tr("Take over"),
               {.icon = Icon::Pause, .primary = true})) {
        ui.send([](Session& session) { session.playing().dismiss_coach(); });
    }
    pace_stepper(ui, column_of(bar, 1, 2, ui.gap()));
}

}  // namespace

void draw_toolbar(Ui& ui, const Playing& playing) {
    const Session& session = ui.session;
    if (playing.coaching().is_autoplaying()) {
        draw_autoplay_tools(ui);
        return;
    }
    const bool alive = !playing.result().has_ended();
    // Where the task is set, starting it again is wanted far more than watching it played.
    const bool is_set_task = playing.objective().win_ends_game;
    const std::optional<Hint>& hint = playing.coaching().hint();
    const bool has_plan = hint && !hint->gentle && !is_futile(hint->advice);
    const std::array<Tool, 6> tools{{
        {Action::ChooseGame, Icon::Plus, ui.tr("New game")},
        {Action::Undo, Icon::Undo, ui.tr("Undo"),
         session.game().can_undo() || session.games().can_take_back()},
        has_plan
            ? Tool{Action::PreviewPlan, Icon::Eye, ui.tr("Preview")}
            : Tool{Action::Redo, Icon::Redo, ui.tr("Redo"), session.game().can_redo() && alive},
        has_plan ? Tool{Action::Hint, Icon::Play, ui.tr("Play it")}
        : alive  ? Tool{Action::Hint, Icon::Bulb, ui.tr("Hint")}
                 : Tool{Action::Hint, Icon::Tick, ui.tr("Result")},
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
    const std::string help_cost =
        help_cost_text(ui.tr, playing.result(), session.store().results());
    for (int index = 0; const Tool& tool : tools) {
        const Rect rect = column_of(bar, index++, tools.size(), gap);
        // The key for Restart deals a new Scramble, unless the game is the same for everyone.
        const bool has_key = tool.action != Action::Restart ||
                             !progress::mode_row(playing.result().kind.mode).has_scores;
        const bool is_help = alive && (tool.action == Action::Undo || tool.action == Action::Hint ||
                                       tool.action == Action::Autoplay);
        const std::string tooltip =
            with_details({tool.label, has_key ? session.preferences().key_label(tool.action) : "",
                          is_help ? help_cost : ""});
        if (button(ui, rect, tool.label,
                   {.icon = tool.icon,
                    .enabled = tool.enabled,
                    .icon_only = !labelled,
                    .floating = true,
                    .tooltip = tooltip})) {
            ui.send([action = tool.action](Session& target) { press(target, action); });
        }
    }
}

}  // namespace cube2048

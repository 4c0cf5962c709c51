#include <array>

#include "app/session/commands.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/panels/standings.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/result_text.hpp"

namespace cube2048 {
namespace {

struct Tool {
    Action action;
    Icon icon;
    std::string label;
    bool enabled = true;
    bool primary = false;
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

/// It says what pressing it next would do.
Tool hint_tool(const Ui& ui, const Playing& playing) {
    const Coaching& coaching = playing.coaching();
    if (playing.result().has_ended()) {
        return {Action::Hint, Icon::Tick, ui.tr("Result")};
    }
    if (coaching.hint() && coaching.hint()->moves_back() > 0) {
        return {Action::Hint, Icon::Bulb, ui.tr("Go back"), true, true};
    }
    return {Action::Hint, Icon::Bulb, coaching.shows_plan() ? ui.tr("Play it") : ui.tr("Hint"),
            true, coaching.shows_plan()};
}

/// Each keeps its place in every game. With little room, Autoplay is left to the menu.
std::vector<Tool> tools_for(const Ui& ui, const Playing& playing, bool roomy) {
    const Game& game = playing.game();
    const bool alive = !playing.result().has_ended();
    std::vector<Tool> tools{{Action::Home, Icon::Home, ui.tr("Home")},
                            {Action::Restart, Icon::Restart, ui.tr("Restart"),
                             !game.plies().empty() || game.assists().hint},
                            {Action::Undo, Icon::Undo, ui.tr("Undo"),
                             game.can_undo() || ui.session.games().can_take_back()},
                            {Action::Redo, Icon::Redo, ui.tr("Redo"), game.can_redo() && alive},
                            hint_tool(ui, playing),
                            {Action::Menu, Icon::Menu, ui.tr("Menu")}};
    if (roomy) {
        tools.insert(tools.end() - 1, {Action::Autoplay, Icon::Play, ui.tr("Autoplay"), alive});
    }
    return tools;
}

std::string cost_of(const Ui& ui, const Playing& playing, Action action) {
    const progress::GameResult& result = playing.result();
    if (result.has_ended() ||
        (action != Action::Undo && action != Action::Hint && action != Action::Autoplay)) {
        return "";
    }
    // In a level, Undo and the first hint are free, and that hint names the cost of the next.
    if (progress::mode_row(result.kind.mode).reward == progress::Reward::Stars) {
        return action == Action::Autoplay
                   ? with_details({ui.tr("earns no stars"), star_cost_text(ui.tr)})
                   : "";
    }
    return help_cost_text(ui.tr, result, ui.session.store().results());
}

/// Its arrows could be taken for turns.
void label_thumb_pad(const Ui& ui) {
    const std::string label = ui.tr("Slide");
    const Rect pad = ui.layout.thumb_pad();
    const glm::vec2 size = ui.pen.measure(label, Type::Caption) + 1.F;
    const glm::vec2 corner = pad.min + pad.size() * glm::vec2(0.1F, 0.14F);
    if (ui.session.stage().attention.offers_moves && !ui.layout.net.is_empty() &&
        size.x < 0.33F * pad.size().x && size.y < 0.28F * pad.size().y) {
        const access::Outline::Decoration decoration(ui.outline);
        ui.pen.text({corner, corner + size}, label, Type::Caption, ui.theme.muted_text);
    }
}

void draw_autoplay_tools(Ui& ui) {
    const Rect bar = narrowed(ui.layout.footer, ui.px(380));
    if (button(ui, column_of(bar, 0, 2, ui.gap()), ui.tr("Take over"),
               {.icon = Icon::Pause, .weight = Weight::Main})) {
        ui.send([](Session& session) { session.playing().dismiss_coach(); });
    }
    pace_stepper(ui, column_of(bar, 1, 2, ui.gap()));
}

}  // namespace

void draw_toolbar(Ui& ui, const Playing& playing) {
    if (playing.coaching().is_autoplaying()) {
        draw_autoplay_tools(ui);
        return;
    }
    label_thumb_pad(ui);
    const Session& session = ui.session;
    const bool roomy = ui.layout.footer.size().x >= ui.px(760);
    const std::vector<Tool> tools = tools_for(ui, playing, roomy);
    const auto count = static_cast<int>(tools.size());
    const float gap = ui.px(roomy ? 6 : 3);
    const Rect bar =
        narrowed(ui.layout.footer, ui.px(roomy ? 132 : 76) * static_cast<float>(count));
    ui.footprint.solids.push_back(bar);
    ui.pen.fill(bar, ui.theme.panel.faded(0.88F), ui.rounding());
    for (int index = 0; const Tool& tool : tools) {
        // The key for Restart deals afresh, unless the game is the same for everyone.
        const bool has_key = tool.action != Action::Restart ||
                             !progress::mode_row(playing.result().kind.mode).has_scores;

        const bool has_news =
            tool.action == Action::Home && is_daily_waiting(session) &&
            playing.result().kind !=
                progress::GameKind{.mode = progress::Mode::Daily, .date = session.store().today()};
        const Rect place = column_of(bar, index++, count, gap);
        const std::string tooltip =
            with_details({tool.label, has_news ? ui.tr("A new daily is waiting") : "",
                          has_key ? session.preferences().key_label(tool.action) : "",
                          cost_of(ui, playing, tool.action)});
        if (button(ui, place, tool.label,
                   {.icon = tool.icon,
                    .weight = tool.primary ? Weight::Main : Weight::Quiet,
                    .enabled = tool.enabled,
                    .stacked = !roomy,
                    .tooltip = tooltip})) {
            ui.send([action = tool.action](Session& target) { press(target, action); });
        }
        if (has_news) {
            ui.pen.disc({place.max.x - ui.px(9), place.min.y + ui.px(9)}, ui.px(4),
                        ui.theme.accent);
        }
    }
}

}  // namespace cube2048

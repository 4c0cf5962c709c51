#include <array>

#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

void watch_own_game(Session& session) {
    session.navigation().close_all();
    session.lessons().watch(session.game());
}

void toggle_debug_panel(Session& session) {
    session.navigation().close_all();
    run_action(session, Action::Debug);
}

/// Each is an icon on a tile, with its words beside it.
void draw_menu_tiles(Ui& ui, const std::vector<Choice>& choices, bool is_low) {
    const int columns = is_low && !ui.is_narrow() ? 4 : 2;
    Rect row;
    for (int i = 0; i < std::ssize(choices); ++i) {
        row = i % columns == 0 ? cut_top(ui.flow, ui.px(is_low ? 46 : 54)) : row;
        Rect place = column_of(row, i % columns, columns, ui.px(4));
        const Touch state = touch(ui, {place, choices[i].label});
        ui.pen.fill(place, touched(ui, ui.theme.panel, state), ui.rounding());
        const float side = ui.px(place.size().x < ui.px(150) ? 28 : 34);
        const Rect square =
            Rect::around(cut_left(place, side + ui.px(4), ui.px(6)).centre(), glm::vec2(side));
        draw_icon_tile(ui, square, choices[i].icon, state);
        place.max.x -= ui.px(4);
        ui.pen.label(place, choices[i].label, Type::Body, ui.theme.text);
        if (state.chosen()) {
            ui.send(choices[i].command);
        }
    }
    ui.space(8);
}

class MenuPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Menu"); }
    float width() const override { return 560; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        std::vector<Choice> choices{
            {tr("Home"), go_home, false, Icon::Home},
            {tr("Settings"), showing(Screen::Settings), false, Icon::Sliders},
            {tr("Review this game"), running(Action::Review), false, Icon::Magnifier},
            {tr("Watch this game"), watch_own_game, false, Icon::Eye},
            {tr("Send this game"), showing(Screen::Send), false, Icon::Share},
            {tr("Read the board"), showing(Screen::Words), false, Icon::Speech},
            {tr("Controls"), showing(Screen::Controls), false, Icon::Keyboard},
            {tr("Debug panel"), toggle_debug_panel, false, Icon::Spanner}};
        if (ui.session.playing().can_preview_hint()) {
            choices.push_back(
                {tr("Preview the plan"), running(Action::PreviewPlan), false, Icon::Bulb});
        } else if (ui.session.navigation().is_at_game() && ui.session.result().has_ended()) {
            choices.push_back({tr("Result"), running(Action::Hint), false, Icon::Tick});
        }
        const bool is_low = ui.layout.size.y < ui.px(480);
        if (button(ui, ui.row(is_low ? 44 : 50), tr("Resume"),
                   {.icon = Icon::Play, .weight = Weight::Main})) {
            ui.send(close_screen);
        }
        draw_menu_tiles(ui, choices, is_low);
        const bool can_quit = ui.session.host_traits().can_quit;
        const int columns = is_low && can_quit ? 3 : 2;
        const Rect row = ui.control_row();
        if (button(ui, column_of(row, 0, columns, ui.gap()), tr("Autoplay"),
                   {.icon = Icon::Play})) {
            ui.send(running(Action::Autoplay));
        }
        pace_stepper(ui, column_of(row, 1, columns, ui.gap()));
        if (progress::earns_stars(ui.session.result().kind)) {
            ui.paragraph(tr("Autoplay earns no stars, and costs the third star today."),
                         Type::Caption, ui.theme.muted_text);
        }
        if (can_quit && button(ui, is_low ? column_of(row, 2, columns, ui.gap()) : ui.control_row(),
                               tr("Quit"), {.icon = Icon::Power, .weight = Weight::Quiet})) {
            ui.send(&Session::quit);
        }
    }
};

class SendPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Send this game"); }

    void draw(Ui& ui) override {
        button_rows(ui,
                    {{ui.tr("Share a link"), share_link, true, Icon::Share},
                     {ui.tr("Copy this game"), running(Action::Copy), false, Icon::Copy},
                     {ui.tr("Save to a file"), running(Action::Export), false, Icon::File}},
                    1);
    }
};

}  // namespace

std::unique_ptr<Panel> send_panel() { return std::make_unique<SendPanel>(); }

std::unique_ptr<Panel> menu_panel() { return std::make_unique<MenuPanel>(); }

}  // namespace cube2048

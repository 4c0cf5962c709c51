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

class MenuPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Menu"); }
    float width() const override { return 560; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        std::vector<Choice> choices{{tr("Home"), go_home, true},
                                    {tr("Review this game"), running(Action::Review)},
                                    {tr("Watch this game"), watch_own_game},
                                    {tr("Send this game"), showing(Screen::Send)},
                                    {tr("Read the board"), showing(Screen::Words)},
                                    {tr("Debug panel"), toggle_debug_panel},
                                    {tr("Settings"), showing(Screen::Settings)},
                                    {tr("Controls"), showing(Screen::Controls)}};
        if (ui.session.playing().can_preview_hint()) {
            choices.push_back({tr("Preview the plan"), running(Action::PreviewPlan)});
        } else if (ui.session.navigation().is_at_game() && ui.session.result().has_ended()) {
            choices.push_back({tr("Result"), running(Action::Hint)});
        }
        const bool is_low = ui.layout.size.y < ui.px(480);
        button_rows(ui, choices, is_low ? 4 : 2);
        const bool can_quit = ui.session.host_traits().can_quit;
        const int columns = is_low && can_quit ? 3 : 2;
        const Rect row = ui.control_row();
        if (button(ui, column_of(row, 0, columns, ui.gap()), tr("Autoplay"))) {
            ui.send(running(Action::Autoplay));
        }
        pace_stepper(ui, column_of(row, 1, columns, ui.gap()));
        if (progress::earns_stars(ui.session.result().kind)) {
            ui.paragraph(tr("Autoplay earns no stars, and costs the third star today."),
                         Type::Caption, ui.theme.muted_text);
        }
        if (can_quit && button(ui, is_low ? column_of(row, 2, columns, ui.gap()) : ui.control_row(),
                               tr("Quit"))) {
            ui.send(&Session::quit);
        }
    }
};

class SendPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Send this game"); }

    void draw(Ui& ui) override {
        button_rows(ui,
                    {{ui.tr("Share a link"), share_link, true},
                     {ui.tr("Copy this game"), running(Action::Copy)},
                     {ui.tr("Save to a file"), running(Action::Export)}},
                    1);
    }
};

}  // namespace

std::unique_ptr<Panel> send_panel() { return std::make_unique<SendPanel>(); }

std::unique_ptr<Panel> menu_panel() { return std::make_unique<MenuPanel>(); }

}  // namespace cube2048

#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

void watch_own_game(Session& session) {
    session.navigation().close_all();
    session.lessons().watch(session.game());
}

class MenuPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Menu"); }
    float width() const override { return 520; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        const bool has_result =
            ui.session.navigation().is_at_game() && ui.session.result().has_ended();
        std::vector<Choice> places{{tr("Back to the game"), close_screen, true},
                                   {tr("New game"), showing(Screen::NewGame)},
                                   {tr("Past games"), showing(Screen::PastGames)},
                                   {tr("Scores"), showing(Screen::Scores)},
                                   {tr("Settings"), showing(Screen::Settings)},
                                   {tr("Controls"), showing(Screen::Controls)}};
        if (has_result) {
            places.push_back({tr("Result"), running(Action::Hint)});
        }
        button_rows(ui, places, 2);

        ui.section(tr("Learn"));
        button_rows(ui,
                    {{tr("Review this game"), running(Action::Review)},
                     {tr("Watch this game"), watch_own_game},
                     {tr("Analyse a position"), open_editor},
                     {tr("Progress"), showing(Screen::ProgressPage)},
                     {tr("Endless lesson"),
                      [](Session& session) { session.lessons().start_tutorial(endless_course); }},
                     {tr("Trio lesson"),
                      [](Session& session) { session.lessons().start_tutorial(trio_course); }},
                     {tr("Read the board"), showing(Screen::Words)}},
                    2);
        if (ui.session.playing().can_preview_hint() &&
            button(ui, ui.control_row(), tr("Preview the plan"))) {
            ui.send(running(Action::PreviewPlan));
        }
        const Rect row = ui.control_row();
        if (button(ui, column_of(row, 0, 2, ui.gap()), tr("Autoplay"))) {
            ui.send(running(Action::Autoplay));
        }
        pace_stepper(ui, column_of(row, 1, 2, ui.gap()));

        if (ui.session.result().kind.mode == progress::Mode::Journey) {
            ui.paragraph(tr("Autoplay earns no stars, and costs the third star today."),
                         Type::Caption, ui.theme.muted_text);
        }
        ui.section(tr("Send and keep"));
        std::vector<Choice> choices{{tr("Copy this game"), running(Action::Copy)},
                                    {tr("Paste a game"), running(Action::Paste)},
                                    {tr("Share a link"), share_link},
                                    {tr("Save to a file"), running(Action::Export)},
                                    {tr("Back up or move"), showing(Screen::Backup)},
                                    {tr("Open a file"), &Session::choose_file}};
        if (ui.session.host_traits().can_quit) {
            choices.push_back({tr("Quit"), &Session::quit});
        }
        button_rows(ui, choices, 2);
    }
};

}  // namespace

std::unique_ptr<Panel> menu_panel() { return std::make_unique<MenuPanel>(); }

}  // namespace cube2048

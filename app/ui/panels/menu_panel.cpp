#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class MenuPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Menu"); }
    float width() const override { return 520; }

    void draw(Ui& ui) override {
        Session& session = ui.session;
        const Translator& tr = ui.tr;
        const auto action = [&](const std::string& label, Action chosen) {
            return Choice{label, [&session, chosen] { run_action(session, chosen); }};
        };
        const auto screen = [&](const std::string& label, Screen chosen) {
            return Choice{label, [&session, chosen] { session.open_screen(chosen); }};
        };
        button_rows(ui,
                    {{tr("Back to the game"), [&] { session.close_screen(); }, true},
                     screen(tr("New game"), Screen::NewGame),
                     screen(tr("Past games"), Screen::PastGames),
                     screen(tr("Scores"), Screen::Scores),
                     screen(tr("Settings"), Screen::Settings),
                     screen(tr("Controls"), Screen::Controls)},
                    2);

        ui.section(tr("Learn"));
        button_rows(ui,
                    {action(tr("Review this game"), Action::Review),
                     {tr("Watch this game"), [&] { session.watch(session.game()); }},
                     {tr("Analyse a position"), [&] { open_editor(session); }},
                     screen(tr("Progress"), Screen::ProgressPage),
                     {tr("Tutorial"), [&] { session.start_tutorial(); }},
                     {tr("Trio lesson"), [&] { session.start_tutorial(trio_course); }},
                     screen(tr("Read the board"), Screen::Words)},
                    2);
        if (session.coaching().hint() && button(ui, ui.control_row(), tr("Preview the plan"))) {
            session.preview_hint();
        }
        const Rect row = ui.control_row();
        if (button(ui, column_of(row, 0, 2, ui.gap()), tr("Autoplay"))) {
            run_action(session, Action::Autoplay);
        }
        const Viewer* viewer = session.viewer();
        pace_stepper(ui, column_of(row, 1, 2, ui.gap()),
                     viewer != nullptr ? viewer->pace : session.coaching().pace);

        ui.section(tr("Send and keep"));
        std::vector<Choice> choices{action(tr("Copy this game"), Action::Copy),
                                    action(tr("Paste a game"), Action::Paste),
                                    {tr("Share a link"), [&] { share_link(session); }},
                                    action(tr("Save to a file"), Action::Export),
                                    screen(tr("Back up or move"), Screen::Backup)};
        choices.push_back({tr("Open a file"), [&] { session.choose_file(); }});
        if (session.host_traits().can_quit) {
            choices.push_back({tr("Quit"), [&] { session.quit(); }});
        }
        button_rows(ui, choices, 2);
    }
};

}  // namespace

std::unique_ptr<Panel> menu_panel() { return std::make_unique<MenuPanel>(); }

}  // namespace cube2048

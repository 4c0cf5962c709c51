#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class MenuPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Menu"); }

    void draw(Ui& ui) override {
        Session& session = ui.session;
        const Translator& tr = ui.tr;
        Rect row;
        int count = 0;
        const auto entry = [&](const std::string& label) {
            row = count % 2 == 0 ? ui.row() : row;
            const bool first = count == 0;
            return button(ui, column_of(row, count++ % 2, 2, ui.gap()), label, {.primary = first});
        };
        const auto action_entry = [&](const std::string& label, Action action) {
            if (entry(label)) {
                run_action(session, action);
            }
        };

        if (entry(tr("Back to the game"))) {
            session.screens.close();
        }
        action_entry(tr("New game"), Action::ChooseGame);
        action_entry(tr("Past games"), Action::PastGames);
        if (entry(tr("Scores"))) {
            session.screens.open(Screen::Scores);
        }
        action_entry(tr("Review this game"), Action::Review);
        if (entry(tr("Watch this game"))) {
            session.watch(session.game());
        }
        action_entry(tr("Copy this game"), Action::Copy);
        action_entry(tr("Paste a game"), Action::Paste);
        action_entry(tr("Save to a file"), Action::Export);
        if (entry(tr("Tutorial"))) {
            session.start_tutorial();
        }
        action_entry(tr("Autoplay"), Action::Autoplay);
        pace_stepper(ui, column_of(row, count++ % 2, 2, ui.gap()), session.coaching.pace);
        action_entry(tr("Controls"), Action::Controls);
        action_entry(tr("Settings"), Action::Settings);
        if (button(ui, ui.row(), tr("Quit"))) {
            session.host.quit();
        }
    }
};

}  // namespace

std::unique_ptr<Panel> menu_panel() { return std::make_unique<MenuPanel>(); }

}  // namespace cube2048

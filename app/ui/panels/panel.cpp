#include "app/ui/panels/panel.hpp"

namespace cube2048 {

std::unique_ptr<Panel> make_panel(const Session& session, Screen screen) {
    switch (screen) {
        case Screen::Journey: return journey_map();
        case Screen::Won:
        case Screen::Over: return result_card(screen == Screen::Won);
        case Screen::Menu: return menu_panel();
        case Screen::Home: return home_panel();
        case Screen::Send: return send_panel();
        case Screen::More: return more_panel();
        case Screen::Ladder: return ladder_panel();
        case Screen::Daily: return daily_panel();
        case Screen::Endless: return endless_panel();
        case Screen::Flat: return flat_panel();
        case Screen::Custom: return custom_panel(session);
        case Screen::Puzzles: return puzzles_panel();
        case Screen::PastGames:
        case Screen::ProgressPage: return records_panel(screen);
        case Screen::Review: return review_panel();

        case Screen::Editor: return editor_panel();
        case Screen::Export: return export_panel(session);
        case Screen::Open: return open_panel(session);
        case Screen::Backup: return backup_panel(session);
        case Screen::Unsaved: return unsaved_card();
        case Screen::Words: return words_panel();
        case Screen::Controls: return controls_panel();
        case Screen::Keys: return keys_panel();
        case Screen::Language: return language_panel();
        case Screen::Settings: break;
    }
    return settings_panel();
}

}  // namespace cube2048

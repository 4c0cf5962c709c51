#pragma once

#include <memory>
#include <string>

#include "app/play/input/event.hpp"
#include "app/session/commands.hpp"
#include "app/ui/kit/widgets.hpp"

namespace cube2048 {

enum class PanelPlace : std::uint8_t {
    /// As tall as its content, over the dimmed game. On a phone it lies along the foot.
    Centred,
    /// In the room that the layout keeps for it, so that the board stays in view.
    BesideBoard,
    /// It hides the game.
    FillsWindow,
    /// Beside a cube of its own, with no frame.
    Home,
};

/// The content of one screen. It lives while that screen is open, covered or not.
class Panel {
public:
    virtual ~Panel() = default;

    virtual std::string title(const Ui& ui) const = 0;
    /// In design units. A narrow window may give less.
    virtual float width() const { return 480; }
    virtual PanelPlace place() const { return PanelPlace::Centred; }

    /// Draws rows into `ui.flow`.
    virtual void draw(Ui& ui) = 0;
    /// How far down its content should be scrolled when it opens. Asked after the first `draw`.
    virtual float opening_scroll() const { return 0; }
    /// Frames keep coming, and time with them, for as long as the panel is on top and moving.
    virtual bool is_moving() const { return false; }
    virtual void advance(float /*seconds*/) {}
    /// What to do, if the panel takes this key for itself ahead of any other meaning.
    virtual std::optional<SessionCommand> capture(const KeyEvent& /*event*/) {
        return std::nullopt;
    }
};

using PanelMaker = std::function<std::unique_ptr<Panel>(const Session&, Screen)>;
std::unique_ptr<Panel> make_panel(const Session& session, Screen screen);

std::unique_ptr<Panel> journey_map();
std::unique_ptr<Panel> result_card(bool won);

std::unique_ptr<Panel> menu_panel();
std::unique_ptr<Panel> home_panel();
std::unique_ptr<Panel> send_panel();
std::unique_ptr<Panel> more_panel();
std::unique_ptr<Panel> ladder_panel();
std::unique_ptr<Panel> daily_panel();
std::unique_ptr<Panel> endless_panel();
std::unique_ptr<Panel> flat_panel();
std::unique_ptr<Panel> custom_panel(const Session& session);
std::unique_ptr<Panel> puzzles_panel();
/// It has the next three as its pages, and opens at the one that `screen` names.
std::unique_ptr<Panel> records_panel(Screen screen);
std::unique_ptr<Panel> past_games_panel();
std::unique_ptr<Panel> scores_panel();
std::unique_ptr<Panel> progress_panel();
std::unique_ptr<Panel> review_panel();
std::unique_ptr<Panel> editor_panel();
std::unique_ptr<Panel> export_panel(const Session& session);
std::unique_ptr<Panel> open_panel(const Session& session);
std::unique_ptr<Panel> backup_panel(const Session& session);
std::unique_ptr<Panel> unsaved_card();
std::unique_ptr<Panel> words_panel();
std::unique_ptr<Panel> controls_panel();
std::unique_ptr<Panel> keys_panel();
std::unique_ptr<Panel> language_panel();
std::unique_ptr<Panel> settings_panel();

}  // namespace cube2048

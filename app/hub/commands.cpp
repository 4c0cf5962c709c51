#include "app/hub/commands.hpp"

#include <algorithm>

#include "app/hub/phrases.hpp"
#include "app/store/platform/platform.hpp"
#include "app/store/random.hpp"
#include "app/store/record_file.hpp"

namespace cube2048 {
namespace {

/// Starts a game, and says where the old one went.
void replace_game(Hub& hub, Game game) {
    const bool had_moves = !hub.game().plies().empty();
    hub.start(std::move(game));
    if (had_moves) {
        const Translator& tr = hub.translator();
        hub.messages.remark({tr("Your last game is kept in Past games.")}, hub.now());
    }
}

Game fresh_like(const Game& game) {
    if (!game.tags().daily.empty()) {
        return store::daily_game(store::today());
    }
    Rules rules = game.rules();
    if (!game.tags().puzzle.empty()) {
        return Game(rules, {.puzzle = game.tags().puzzle});
    }
    rules.seed = store::random_seed();
    rules.start.clear();
    return Game(rules);
}

void paste_game(Hub& hub) {
    try {
        replace_game(hub, read_record(hub.host.clipboard()));
    } catch (const RecordError& error) {
        const Translator& tr = hub.translator();
        hub.messages.post_notice(
            {tr("The clipboard holds no game that can be opened.") + "\n" + error_text(tr, error),
             Tone::Warning});
    }
}

/// For actions on the board itself, which the player should see happen.
bool uncover_game(Hub& hub) {
    if (hub.is_playing()) {
        hub.screens.close_all();
    }
    return hub.is_playing();
}

void step_history(Hub& hub, Command command) {
    if (Viewer* viewer = hub.viewer()) {
        viewer->pause();
        command == Command::Undo ? viewer->step_back() : viewer->step_forward();
    } else if (uncover_game(hub)) {
        hub.play(command);
    }
}

void call_coach(Hub& hub, Action action) {
    if (!uncover_game(hub) || hub.game().is_over()) {
        return;
    }
    hub.messages.clear_remark();
    if (action == Action::Hint) {
        hub.coaching.request_hint(hub.game());
    } else {
        hub.coaching.start_autoplay();
    }
}

void toggle_mute(Hub& hub) {
    const bool muted = !hub.preferences.settings().muted;
    hub.preferences.set(&store::Settings::muted, muted);
    const Translator& tr = hub.translator();
    hub.messages.remark({muted ? tr("Sound off") : tr("Sound on")}, hub.now());
}

void next_odds(Hub& hub) {
    if (hub.show_debug) {
        const auto* next =
            std::ranges::upper_bound(odds_presets, hub.game().position().four_chance);
        hub.play(SetOdds{next == odds_presets.end() ? odds_presets.front() : *next});
    }
}

void go_back(Hub& hub) {
    if (hub.screens.top()) {
        hub.screens.close();
    } else if (hub.messages.current_notice() != nullptr) {
        hub.messages.dismiss_notice();
    } else if (!hub.is_playing()) {
        hub.return_to_game();
    } else if (hub.coaching.hint()) {
        hub.coaching.stop();
    } else {
        hub.screens.open(Screen::Menu);
    }
}

}  // namespace

void run_action(Hub& hub, Action action) {
    switch (action) {
        case Action::Undo: return step_history(hub, Command::Undo);
        case Action::Redo: return step_history(hub, Command::Redo);
        case Action::Hint:
        case Action::Autoplay: return call_coach(hub, action);
        case Action::Review:
            return hub.review(hub.viewer() != nullptr ? hub.shown_game() : hub.game());
        case Action::Restart: return replace_game(hub, fresh_like(hub.game()));
        case Action::ChooseGame: return hub.screens.toggle(Screen::NewGame);
        case Action::PastGames: return hub.screens.toggle(Screen::PastGames);
        case Action::Copy: return copy_text(hub, write_record(hub.shown_game()));
        case Action::Paste: return paste_game(hub);
        case Action::Export: return hub.screens.toggle(Screen::Export);
        case Action::ZoomIn: return hub.stage.zoom_by(1);
        case Action::ZoomOut: return hub.stage.zoom_by(-1);
        case Action::Mute: return toggle_mute(hub);
        case Action::Fullscreen:
            return hub.preferences.set(&store::Settings::fullscreen,
                                       !hub.preferences.settings().fullscreen);
        case Action::Menu: return go_back(hub);
        case Action::Controls: return hub.screens.toggle(Screen::Controls);
        case Action::Settings: return hub.screens.toggle(Screen::Settings);
        case Action::Debug: hub.show_debug = !hub.show_debug; return;
        case Action::NextOdds: return next_odds(hub);
        default: return;  // The rest reach the hub as moves.
    }
}

std::filesystem::path suggested_export_path(const Game& game) {
    return store::documents_folder() /
           (store::date_text(store::today()) + "-score-" + std::to_string(game.position().score) +
            std::string(store::record_extension));
}

std::filesystem::path typed_export_path(const std::string& typed, const Game& game) {
    std::filesystem::path path = store::from_utf8(typed);
    if (typed == "~" || typed.starts_with("~/")) {
        path = store::home_folder().concat(store::from_utf8(typed.substr(1)).native());
    }
    if (std::error_code unknown; is_directory(path, unknown)) {
        return path / suggested_export_path(game).filename();
    }
    return path.has_extension() ? path : path.concat(store::record_extension);
}

bool export_game(Hub& hub, const Game& game, const std::filesystem::path& path) {
    const auto written = hub.store.export_game(game, path);
    if (written) {
        const Translator& tr = hub.translator();
        hub.messages.post_notice({tr("Saved as {}", store::to_utf8(*written))});
    }
    return written.has_value();
}

void open_file(Hub& hub, const std::filesystem::path& path) {
    if (auto game = hub.store.open(path)) {
        replace_game(hub, std::move(*game));
    }
}

void copy_text(Hub& hub, const std::string& text) {
    hub.host.set_clipboard(text);
    const Translator& tr = hub.translator();
    hub.messages.post_notice({tr("Copied to the clipboard.")});
}

void play_daily(Hub& hub) {
    const std::string date = store::date_text(store::today());
    if (hub.game().tags().daily == date && !hub.game().is_over()) {
        hub.return_to_game();
        hub.screens.close_all();
        return;
    }
    for (const store::GameSummary& past : hub.store.past_games()) {
        if (past.tags.daily == date && !past.over) {
            hub.resume(past.tags.id);
            return;
        }
    }
    hub.start(store::daily_game(store::today()));
}

void start_puzzle(Hub& hub, const Game& puzzle) { hub.start(fresh_like(puzzle)); }

void play_on_from(Hub& hub, const Game& game, std::uint32_t ply) {
    replace_game(hub, game.branch(ply));
}

}  // namespace cube2048

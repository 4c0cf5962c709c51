#include "app/session/commands.hpp"

#include <algorithm>

#include "app/platform/platform.hpp"
#include "app/session/phrases.hpp"
#include "app/store/random.hpp"
#include "app/store/record_file.hpp"

namespace cube2048 {
namespace {

/// Starts a game, and says where the old one went.
void replace_game(Session& session, Game game) {
    const bool had_moves = !session.game().plies().empty();
    session.start(std::move(game));
    if (had_moves) {
        const Translator& tr = session.translator();
        session.messages.remark({tr("Your last game is kept in Past games.")}, session.now());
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

void paste_game(Session& session) {
    try {
        replace_game(session, read_record(session.host.clipboard()));
    } catch (const RecordError& error) {
        const Translator& tr = session.translator();
        session.messages.post_notice(
            {tr("The clipboard holds no game that can be opened.") + "\n" + error_text(tr, error),
             Tone::Warning});
    }
}

/// For actions on the board itself, which the player should see happen.
bool uncover_game(Session& session) {
    if (session.is_playing()) {
        session.screens.close_all();
    }
    return session.is_playing();
}

void step_history(Session& session, Command command) {
    if (Viewer* viewer = session.viewer()) {
        viewer->pause();
        command == Command::Undo ? viewer->step_back() : viewer->step_forward();
    } else if (uncover_game(session)) {
        session.play(command);
    }
}

void call_coach(Session& session, Action action) {
    if (!uncover_game(session) || session.game().is_over()) {
        return;
    }
    session.messages.clear_remark();
    if (action == Action::Hint) {
        session.coaching.request_hint(session.game());
    } else {
        session.coaching.start_autoplay();
    }
}

void toggle_mute(Session& session) {
    const bool muted = !session.preferences.settings().muted;
    session.preferences.set(&store::Settings::muted, muted);
    const Translator& tr = session.translator();
    session.messages.remark({muted ? tr("Sound off") : tr("Sound on")}, session.now());
}

void next_odds(Session& session) {
    if (session.show_debug) {
        const auto* next =
            std::ranges::upper_bound(odds_presets, session.game().position().four_chance);
        session.play(SetOdds{next == odds_presets.end() ? odds_presets.front() : *next});
    }
}

void go_back(Session& session) {
    if (session.screens.top()) {
        session.screens.close();
    } else if (session.messages.current_notice() != nullptr) {
        session.messages.dismiss_notice();
    } else if (!session.is_playing()) {
        session.return_to_game();
    } else if (session.coaching.hint()) {
        session.coaching.stop();
    } else {
        session.screens.open(Screen::Menu);
    }
}

}  // namespace

void run_action(Session& session, Action action) {
    switch (action) {
        case Action::Undo: return step_history(session, Command::Undo);
        case Action::Redo: return step_history(session, Command::Redo);
        case Action::Hint:
        case Action::Autoplay: return call_coach(session, action);
        case Action::Review:
            return session.review(session.viewer() != nullptr ? session.shown_game()
                                                              : session.game());
        case Action::Restart: return replace_game(session, fresh_like(session.game()));
        case Action::ChooseGame: return session.screens.toggle(Screen::NewGame);
        case Action::PastGames: return session.screens.toggle(Screen::PastGames);
        case Action::Copy: return copy_text(session, write_record(session.shown_game()));
        case Action::Paste: return paste_game(session);
        case Action::Export: return session.screens.toggle(Screen::Export);
        case Action::ZoomIn: return session.stage.zoom_by(1);
        case Action::ZoomOut: return session.stage.zoom_by(-1);
        case Action::Mute: return toggle_mute(session);
        case Action::Fullscreen:
            return session.preferences.set(&store::Settings::fullscreen,
                                           !session.preferences.settings().fullscreen);
        case Action::Menu: return go_back(session);
        case Action::Controls: return session.screens.toggle(Screen::Controls);
        case Action::Settings: return session.screens.toggle(Screen::Settings);
        case Action::Debug: session.show_debug = !session.show_debug; return;
        case Action::NextOdds: return next_odds(session);
        default: return;  // The rest reach the session as moves.
    }
}

std::filesystem::path suggested_export_path(const Game& game) {
    return platform::documents_folder() /
           (store::date_text(store::today()) + "-score-" + std::to_string(game.position().score) +
            std::string(store::record_extension));
}

std::filesystem::path typed_export_path(const std::string& typed, const Game& game) {
    std::filesystem::path path = store::from_utf8(typed);
    if (typed == "~" || typed.starts_with("~/")) {
        path = platform::home_folder().concat(store::from_utf8(typed.substr(1)).native());
    }
    if (std::error_code unknown; is_directory(path, unknown)) {
        return path / suggested_export_path(game).filename();
    }
    return path.has_extension() ? path : path.concat(store::record_extension);
}

bool export_game(Session& session, const Game& game, const std::filesystem::path& path) {
    const auto written = session.store.export_game(game, path);
    if (written) {
        const Translator& tr = session.translator();
        session.messages.post_notice({tr("Saved as {}", store::to_utf8(*written))});
    }
    return written.has_value();
}

void open_file(Session& session, const std::filesystem::path& path) {
    if (auto game = session.store.open(path)) {
        replace_game(session, std::move(*game));
    }
}

void copy_text(Session& session, const std::string& text) {
    session.host.set_clipboard(text);
    const Translator& tr = session.translator();
    session.messages.post_notice({tr("Copied to the clipboard.")});
}

void play_daily(Session& session) {
    const std::string date = store::date_text(store::today());
    if (session.game().tags().daily == date && !session.game().is_over()) {
        session.return_to_game();
        session.screens.close_all();
        return;
    }
    for (const store::GameSummary& past : session.store.past_games()) {
        if (past.tags.daily == date && !past.over) {
            session.resume(past.tags.id);
            return;
        }
    }
    session.start(store::daily_game(store::today()));
}

void start_puzzle(Session& session, const Game& puzzle) { session.start(fresh_like(puzzle)); }

void play_on_from(Session& session, const Game& game, std::uint32_t ply) {
    replace_game(session, game.branch(ply));
}

}  // namespace cube2048

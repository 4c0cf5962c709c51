#pragma once

#include <filesystem>
#include <optional>

#include "app/play/tutorial.hpp"
#include "app/play/viewer.hpp"
#include "app/session/coaching.hpp"
#include "app/session/messages.hpp"
#include "app/session/preferences.hpp"
#include "app/session/reviewing.hpp"
#include "app/session/screens.hpp"

namespace cube2048 {

/// The running game with no window and no overlay: what is on the stage, and who is moving it.
///
/// The stage shows the player's saved game, unless a tutorial or a replay has borrowed it.
class Session {
public:
    /// Resumes the saved game, or starts a standard one. `first` takes the place of either.
    Session(const std::filesystem::path& data_folder, Host& machine,
            std::optional<Game> first = {});

    /// The player's game, on the stage or not.
    const Game& game() const { return game_; }
    const Game& shown_game() const;
    bool is_playing() const { return !tutorial_ && !viewer_; }
    const Tutorial* tutorial() const { return tutorial_ ? &*tutorial_ : nullptr; }
    Viewer* viewer() { return viewer_ ? &*viewer_ : nullptr; }
    const Viewer* viewer() const { return viewer_ ? &*viewer_ : nullptr; }
    const Reviewing* reviewing() const { return reviewing_ ? &*reviewing_ : nullptr; }
    const Translator& translator() const { return preferences.translator(); }
    double now() const { return now_; }

    /// The player's own token, for whatever is on the stage.
    void play(const Token& token);
    void turn_to(Hold hold);

    /// Makes this the player's game. The old one is kept among the past games.
    void start(Game game);
    void resume(const std::string& id);
    void start_tutorial();
    void watch(Game game);
    /// Watches the reviewed game from just before a ply.
    void watch_reviewed(std::uint32_t ply);
    void review(Game game);
    /// Ends a tutorial or replay.
    void return_to_game();

    /// Runs clocks and takes in background work. True if anything on screen changed.
    bool advance(double now);
    /// When `advance` next has something to do, if no input comes and nothing wakes the host.
    std::optional<double> next_deadline() const;

    Host& host;
    store::Store store;
    Preferences preferences;
    Stage stage;
    Coaching coaching;
    Screens screens;
    Messages messages;
    bool show_debug = false;

private:
    Outcome play_and_save(const Token& token);
    void respond(const Outcome& outcome);
    bool follow_coach();
    bool follow_borrowers();
    bool deal_card();
    void take_stage();
    std::optional<Suggestion> suggestion() const;

    Game game_;
    std::optional<Tutorial> tutorial_;
    std::optional<Viewer> viewer_;
    std::optional<Reviewing> reviewing_;
    /// The win or game-over card, waiting for the tiles to land.
    std::optional<Screen> due_card_;
    double now_ = 0;
};

}  // namespace cube2048

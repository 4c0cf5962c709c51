#pragma once

#include <optional>
#include <variant>

#include "app/play/tutorial.hpp"
#include "app/play/viewer.hpp"
#include "app/progress/progress.hpp"
#include "app/progress/puzzle_ideas.hpp"
#include "app/session/analysis.hpp"
#include "app/session/coaching.hpp"
#include "app/session/drilling.hpp"
#include "app/session/outbox.hpp"
#include "app/session/reviewing.hpp"
#include "app/session/screens.hpp"

namespace cube2048 {

/// How a run of the game begins.
struct Opening {
    /// Takes the place of the saved game, which is kept among the past ones.
    std::optional<Game> first;
    /// A theme's key, for this run alone.
    std::optional<std::string> theme;
    /// Whether a newcomer is welcomed and offered the tutorial.
    bool offer_tutorial = false;
    store::Clock clock = store::system_time;
};

/// The running game with no window and no overlay: what the player is doing now.
/// Screens read it through its const members, and change it only through its commands.
class Session {
public:
    /// Resumes the saved game, or starts the next level. It directs the stage, which it borrows.
    Session(Services services, Stage& stage, Opening opening = {});

    // Views.

    /// The player's game, on the stage or not.
    const Game& game() const { return game_; }
    const progress::GameResult& result() const { return store_.current(); }
    /// The friend's game that this one answers.
    const Game* rival() const { return rival_ ? &*rival_ : nullptr; }
    const Game& shown_game() const;
    bool is_playing() const { return std::holds_alternative<Playing>(activity_); }
    const Tutorial* tutorial() const { return std::get_if<Tutorial>(&activity_); }
    const Viewer* viewer() const;
    /// What the replay is for, if it is a preview.
    const std::string* preview_caption() const;
    const Drilling* drill() const { return std::get_if<Drilling>(&activity_); }
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    const Reviewing* reviewing() const { return reviewing_ ? &*reviewing_ : nullptr; }
    /// Undo would bring back the game that this one replaced.
    bool can_take_back_game() const { return replaced_id_ && game_.plies().empty(); }
    /// The win card is showing, over a game that is meant to go on.
    bool plays_through_card() const;
    bool can_go_back() const { return screens_.top() || !is_playing(); }
    /// A game is being fetched or read.
    bool is_opening() const { return openings_.is_busy(); }
    /// Some task has yet to answer.
    bool is_waiting() const;
    /// Input should stay queued, because what was asked for just before it has yet to happen.
    bool holds_input() const;
    /// The idea that the next puzzles should need.
    std::optional<progress::Idea> puzzle_theme() const { return puzzle_theme_; }
    bool is_debugging() const { return debugging_; }
    double now() const { return now_; }

    const Stage& stage() const { return stage_; }
    const Coaching& coaching() const { return coaching_; }
    const Screens& screens() const { return screens_; }
    const Messages& messages() const { return messages_; }
    const Preferences& preferences() const { return preferences_; }
    const Translator& translator() const { return preferences_.translator(); }
    const store::Store& store() const { return store_; }
    const progress::Progress& progress() const;
    const HostTraits& host_traits() const { return host_traits_; }
    bool has_voice() const { return services_.voice != nullptr; }

    // Commands for the board.

    /// The player's own token, for whatever is on the stage.
    void play(const Token& token);
    void turn_to(Hold hold);
    void zoom_by(float steps) { stage_.zoom_by(steps); }
    /// Asks for a hint, or for more of the one that is showing. In a drill, for the solution.
    void request_hint();
    void start_autoplay();
    /// Drops any hint, and ends autoplay.
    void dismiss_coach() { coaching_.stop(); }
    /// The player has put a hand on the board, so autoplay and replays stop.
    void take_over();
    /// Of the replay if there is one, and otherwise of autoplay.
    void set_pace(Pace pace);

    // Commands that change the game. The old one is kept among the past games.

    void start(Game game, store::Origin origin = store::Origin::Fresh);
    /// The same game from its start, against the same friend.
    void retry();
    void take_back_game();
    void resume(const std::string& id);
    /// A record, a link or a backup.
    void open_text(std::string text);
    void open_file(const std::string& path);
    void open_clipboard();
    /// Asks which file to open, by a chooser or else by a panel.
    void choose_file();
    /// Calls `then` with a past game once it is read, unless another opening overtakes it.
    void with_past_game(const std::string& id, std::function<void(Game)> then);
    void forget_past_game(const std::string& id);

    // Commands that lend the stage.

    void start_tutorial(Course course = cube_course);
    /// When the replay ends, `back_to` opens.
    void watch(Game game, std::optional<Screen> back_to = {});
    void watch_par();
    void seek_replay(std::int64_t moves);
    void step_replay(int direction);
    void toggle_replay();
    /// Ends a tutorial or replay.
    void return_to_game();

    // Commands that teach.

    /// Steps through a line with no new tiles, and then comes back to what was showing.
    void preview(const Rules& rules, const Position& position, std::span<const Move> line,
                 std::string caption);
    void preview_hint();
    void review(Game game);
    /// Watches the reviewed game from just before a ply.
    void watch_reviewed(std::uint32_t ply);
    /// Sets the reviewed game's mistakes again.
    void drill_mistakes();
    /// Sets the positions that were missed on earlier days, and are due.
    void drill_due();
    void skip_exercise();
    /// Opens the editor. While it shows, pasted and dropped text goes there.
    void analyse(const Rules& rules, const Position& position);
    void edit_tile(Cell cell, Rank rank) { analysis_->set_tile(cell, rank); }
    void edit_afresh(Shape shape) { analysis_->clear(shape); }
    void solve_analysed(Rank goal) { analysis_->solve(goal); }

    // Other commands.

    void open_screen(Screen screen);
    void close_screen();
    void close_screens();
    /// Closes a panel, or else ends a tutorial or replay.
    void go_back();
    void tell(Message notice) { messages_.post_notice(std::move(notice)); }
    void remark(Message message) { messages_.remark(std::move(message), now_); }
    void dismiss_notice() { messages_.dismiss_notice(); }
    void set_settings(const store::Settings& settings) { preferences_.set(settings); }
    template <typename Value>
    void set_setting(Value store::Settings::* member, std::type_identity_t<Value> value) {
        store::Settings changed = preferences_.settings();
        changed.*member = std::move(value);
        set_settings(changed);
    }
    void set_device(Device device) { preferences_.set_device(device); }
    void follow_system() { preferences_.refresh(); }
    void set_puzzle_theme(std::optional<progress::Idea> idea) { puzzle_theme_ = idea; }
    void toggle_debugging() { debugging_ = !debugging_; }
    Outbox& outbox() { return outbox_; }
    /// Saves every game, result and setting in one file. With no path, it asks where.
    void save_backup(const std::string& path);
    /// Starts the writes that could otherwise wait.
    void save_now();
    /// Quits once all is saved, and otherwise warns. With that warning showing, it just quits.
    void quit();

    /// Runs clocks and takes in background work. True if anything on screen changed.
    bool advance(double now);
    /// When `advance` next has something to do, if no input comes and no task answers.
    std::optional<double> next_deadline() const;

private:
    struct Playing {
        /// The win or game-over card, waiting for the tiles to land.
        std::optional<Screen> due_card;
    };
    struct Watching {
        Viewer viewer;
        std::optional<Screen> back_to;
        /// Of a preview, which puts its hint back when it ends.
        std::optional<std::string> caption;
        std::optional<Hint> hint;
    };
    using Activity = std::variant<Playing, Tutorial, Watching, Drilling>;

    void play_and_save(const Token& token, progress::Mover mover);
    void sound(const Outcome& outcome);
    void explain(Refusal refusal);
    void complain(const std::string& failure, const std::exception_ptr& fault);
    bool follow_store();
    bool follow_language();
    bool follow_coach();
    bool follow_activity();
    bool follow_clock();

    bool follow_lessons();
    bool follow_drill(Drilling& lessons);
    void start_drill(std::vector<Game> exercises);
    /// Tells of those earned since the last call. The first call only takes stock.
    void note_achievements();
    void check_weights(const Rules& rules);
    void analyse_text(std::string text, const std::string& failure);
    bool is_showing_or_due(Screen screen) const;
    void point_out(Attention& attention) const;

    void take_game(Game game);
    void answer_challenge(Game rival);
    void begin_opening();
    void open_fetched(Task<std::string> text, const std::string& failure);
    void read_text(std::string text, const std::string& failure);
    void import_backup(std::string text);
    void clear_stage();
    Viewer* steered_viewer();

    Services services_;
    const HostTraits host_traits_ = services_.host.traits();
    Stage& stage_;
    store::Store store_;
    Preferences preferences_;
    Coaching coaching_;
    Screens screens_;
    Messages messages_;
    Errands errands_;
    /// What a later opening, or any change of game, cancels.
    Errands openings_;
    /// The search for the current game's par.
    Errands par_search_;
    Outbox outbox_;

    Game game_;
    /// The last game with moves that another took the place of.
    std::optional<std::string> replaced_id_;
    std::optional<Game> rival_;
    Activity activity_;
    std::optional<Reviewing> reviewing_;
    std::optional<Analysis> analysis_;
    std::optional<progress::Idea> puzzle_theme_;
    std::optional<std::set<std::string_view>> achieved_;
    bool checked_weights_ = false;
    bool debugging_ = false;
    double now_ = 0;
    /// Until then, input waits for the opening that is under way.
    double patient_until_ = 0;
    std::chrono::seconds shown_clock_{0};

    mutable progress::Progress progress_;
    mutable std::optional<std::uint64_t> progress_revision_;
};

}  // namespace cube2048

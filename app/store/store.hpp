#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/progress/drills.hpp"
#include "app/progress/scores.hpp"
#include "app/store/backup.hpp"
#include "app/store/clock.hpp"
#include "app/store/notice.hpp"
#include "app/store/settings.hpp"
#include "app/store/storage.hpp"
#include "app/tasks/tasks.hpp"

namespace cube2048::store {

class Mailbox;
struct StoreWorker;

/// Where a game that starts has come from.
enum class Origin : std::uint8_t {
    /// Made here, or read from outside. Any moves that it holds are not the player's.
    Fresh,
    /// `Game::branch` of the current game or a past one, whose id it still has.
    Branch,
};

/// The game in progress, past games, results and settings, as one window sees them.
///
/// Use it from one thread. It answers from memory, and leaves the storage to a queue of jobs, so
/// only its constructor, `flush` and its destructor wait. Trouble with storage becomes a notice.
class Store {
public:
    /// `theme_keys` are the values that the theme setting may take. With none, any will do.
    Store(Storage& storage, Tasks& tasks, Clock clock = system_time,
          std::vector<std::string> theme_keys = {}, Zone zone = system_zone);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    progress::Time now() const { return clock_(); }
    progress::LocalTime local(progress::Time time) const { return {time, zone_(time)}; }
    progress::LocalTime local_now() const { return local(now()); }
    progress::Date today() const { return local_now().date(); }

    /// The game that was in progress last time, which is still the current one. Given once.
    std::optional<Game> take_resumed();
    /// Makes this the current game and returns it with a new id. The old one becomes a past game,
    /// unless it has no moves.
    [[nodiscard]] Game start(Game game, Origin origin = Origin::Fresh);
    /// Saves a token that the current game has just accepted.
    void record(const Game& game, const Token& token,
                progress::PlayedBy played_by = progress::PlayedBy::Player);
    /// Gives the current game its par, unless it has one. A level has one from its start.
    void set_par(progress::MedalLimits limits);
    /// The coach has given away a move of the current game.
    void note_move_shown();
    /// The hash of the link that the current game came from.
    void set_source(std::uint64_t source);
    /// Keeps a friend's link with the current game. One of more than 8 KiB is not kept.
    void set_challenge(std::string link);

    /// The result of the current game. There must be one.
    const progress::GameResult& current() const;
    /// Its playing time, with the wait for the next token. It stands still before the first token
    /// of a sitting, after `progress::longest_pause`, and once the game has ended.
    progress::Duration play_time() const;
    bool is_clock_running() const;
    /// The best among games that rank with the current one, itself included. Costs nothing.
    progress::Bests bests() const;

    /// Every game's, the current one's too, for `tally_scores` and `tally_progress`.
    const progress::Results& results() const { return results_; }
    /// Rises whenever `results`, `past_games` or `drills` change, so that a tally can be kept till
    /// then.
    std::uint64_t revision() const { return revision_; }
    /// Asks for what other windows have done. A later `advance` takes it in.
    void refresh();

    /// The one played last comes first. The current game is not among them.
    std::vector<progress::GameResult> past_games() const;
    /// A past game, which stays one. The task throws RecordError or StorageError.
    [[nodiscard]] Task<Game> load(const std::string& id);
    /// Like `start`, for a game from `load`, or one that was current in this window.
    /// It keeps its id, so it counts once.
    void resume(Game game);
    /// Deletes a past game's record. Its result stays.
    void remove(const std::string& id);

    /// Keeps a review with the result of the current game or a past one. Any other id is ignored.
    void set_review(const std::string& id, const progress::ReviewNote& note);
    /// Takes an answer for an exercise, whether or not it is a drill yet.
    void answer_drill(const Game& game, bool right);
    const progress::Drills& drills() const { return drills_; }

    const Settings& settings() const { return settings_; }
    /// Cheap, and does nothing if they are unchanged.
    void set_settings(const Settings& settings);

    /// Every game, result, drill and setting, as the text of one file. The task throws
    /// StorageError.
    [[nodiscard]] Task<std::string> export_all();
    /// Merges such a file in, and loses nothing on either side. If the task throws BackupError,
    /// nothing has changed. It goes on only while `advance` is called.
    [[nodiscard]] Task<Imported> import_all(std::string backup);
    /// Nothing unless an import is under way.
    std::optional<int> import_percent() const;
    /// Takes `Imported::further_current`. Returns the current game at its new move, or nothing if
    /// the player has meanwhile gone another way, and then it becomes a past game.
    [[nodiscard]] std::optional<Game> catch_up(SavedGame further, const Game& current_game);

    /// Takes in what the jobs have found, and starts those that are due. `now` is in seconds.
    /// True if there is something new to show.
    bool advance(double now);
    std::optional<double> next_deadline() const;
    std::vector<Notice> take_notices();

    /// Tries every write that is outstanding. True if the games and settings are safely stored.
    [[nodiscard]] Task<bool> save_now();
    /// The same, waiting for the answer.
    bool flush();

private:
    struct MailReader;
    struct RunningImport;

    void post(std::function<void(StoreWorker&)> job);
    void make_current(const Game& game, const progress::GameResult& result);
    void amend_current();
    void take_up(progress::GameResult& result) const;
    void note_change();
    void take_mail();
    void note_news();
    void advance_imports();

    Clock clock_;
    Zone zone_;
    std::unique_ptr<Mailbox> mailbox_;
    /// It belongs to the queue's jobs, so the queue must end first.
    std::unique_ptr<StoreWorker> worker_;
    std::unique_ptr<TaskQueue> queue_;

    /// They take turns.
    std::deque<std::shared_ptr<RunningImport>> imports_;
    std::optional<int> shown_percent_;

    std::optional<Game> resumed_;
    progress::Results results_;
    progress::Drills drills_;
    std::set<std::string> past_ids_;
    /// How often this window has changed the past games, which dates a list of them.
    std::uint64_t edits_ = 0;
    /// The last game that was left with no moves. It is stored nowhere, but may be resumed.
    std::optional<progress::GameResult> left_unplayed_;
    std::string current_id_;
    bool keeps_current_ = false;
    bool after_break_ = true;
    /// The best of the games that rank with the current one, when it was last looked for.
    progress::Bests earlier_bests_;
    std::uint64_t revision_ = 0;
    Settings settings_;
    std::vector<Notice> notices_;
    bool has_news_ = false;

    /// When results and settings are next written, and when the game is next flushed.
    std::optional<double> settle_at_;
    std::optional<double> flush_at_;
    double now_ = 0;
};

}  // namespace cube2048::store

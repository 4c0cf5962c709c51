#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/store/autosave.hpp"
#include "app/store/notice.hpp"
#include "app/store/results.hpp"
#include "app/store/scores.hpp"
#include "app/store/settings_file.hpp"

namespace cube2048::store {

/// Everything in one data folder: the game in progress, past games, scores and settings.
///
/// Use it from one thread. It writes in the background, and finishes writing when destroyed.
/// Trouble with files never throws: it becomes a notice.
class Store {
public:
    /// `wake` is called, from any thread, whenever there is a new notice.
    explicit Store(const fs::path& data_folder, std::function<void()> wake = {});

    const fs::path& data_folder() const { return data_folder_; }

    /// The game that was in progress last time, which is still the current one. Given once.
    std::optional<Game> take_resumed();
    /// Makes this the current game and returns it with a new id. The old one becomes a past game,
    /// unless it has no moves.
    [[nodiscard]] Game start(Game game);
    /// Saves a token that the current game has just accepted. Never waits for the disk.
    void record(const Game& game, const Token& token);

    /// Takes in what other windows have done. It reads files, so call it as a list opens.
    void refresh();
    /// The one played last comes first. The current game is not among them.
    std::vector<GameSummary> past_games() const;
    /// A past game to watch or export. It stays a past game.
    std::optional<Game> load(const std::string& id);
    /// Like `start`, for a past game. It keeps its id, so it counts once in the scores.
    std::optional<Game> resume(const std::string& id);
    /// Deletes a past game's record. Its result stays in the scores.
    void remove(const std::string& id);

    /// Reads a record, and never changes the file.
    std::optional<Game> open(const fs::path& path);
    /// Writes a record to `path`, or to "name (2).cube2048" and so on if that exists.
    std::optional<fs::path> export_game(const Game& game, const fs::path& path);

    /// The best among games that rank with the current one, itself included. Costs nothing.
    Best best() const;
    /// These go through every game, so keep the answer for as long as it is shown.
    std::vector<RuleSetScores> scores() const { return tally_scores(results_.all()); }
    Progress progress() const { return tally_progress(results_.all()); }

    const Settings& settings() const { return settings_.get(); }
    /// Cheap, and does nothing if they are unchanged.
    void set_settings(const Settings& settings) { settings_.set(settings); }

    std::vector<Notice> take_notices() { return notices_.take(); }

    /// Waits for every write so far. True if all succeeded.
    bool flush();

private:
    void retire_current();
    void make_current(const Game& game);
    GameSummary catch_up(const Game& game);
    void shelve_abandoned_games();
    void rank_current();
    Salvage read_past(const std::string& id);

    const fs::path data_folder_;
    const Shelf shelf_;
    NoticeBoard notices_;
    SettingsFile settings_;
    Results results_;
    Autosave autosave_;

    std::optional<Game> resumed_;
    std::optional<GameSummary> current_;
    bool current_has_moves_ = false;
    /// The scores of the current game's rule set, as they stood when it was last ranked.
    RuleSetScores rivals_;
    std::set<std::string> past_ids_;
};

}  // namespace cube2048::store

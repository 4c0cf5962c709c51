#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/store/autosave.hpp"
#include "app/store/drill_files.hpp"
#include "app/store/settings_file.hpp"

namespace cube2048::store {

/// The half of a `Store` that touches the storage. Only its queue's jobs use it, and what they
/// find goes back by mail.
struct StoreWorker {
    StoreWorker(Storage& storage, Mailbox& mailbox, std::function<progress::Time()> clock,
                std::vector<std::string> theme_keys,
                DataFolder::Access access = DataFolder::Access::ReadWrite);

    /// Files the games of windows that have closed, and mails the results that have changed, the
    /// drills and the past games.
    void refresh();
    /// Every result, with those of past games that lack one made again. Throws StorageError.
    progress::Results gather_results(const std::set<std::string>& past_ids);
    /// This window's games that are not among the stored past games.
    std::vector<SavedGame> own_games() const;
    /// The games in progress in other windows, open or closed. Throws StorageError.
    std::vector<SavedGame> games_in_windows();

    /// Throws RecordError or StorageError.
    Game load(const std::string& id);
    void remove(const std::string& id);
    void review_past(const std::string& id, const progress::ReviewNote& note);

    /// Writes the results and the settings. True if the settings are stored.
    bool save_results_and_settings(Storage::Flush flush);
    /// True if the games and the settings are safely stored.
    bool save_all();

    DataFolder folder;
    SettingsFile settings;
    ResultFiles results;
    DrillFiles drills;
    PastGames past;
    Autosave autosave;
    /// How many of the window's changes to the past games have reached it.
    std::uint64_t edits = 0;

private:
    void file_abandoned(const std::string& name);
    void remake_if_missing(progress::Results& known, const std::string& id);
};

}  // namespace cube2048::store

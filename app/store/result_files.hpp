#pragma once

#include <functional>
#include <string>

#include "app/progress/scores.hpp"
#include "app/store/data_folder.hpp"
#include "app/store/saved_game.hpp"

namespace cube2048::store {

/// The result of every game, one file each, so that lists need not read the games.
/// Only the window that has a game writes its file, so windows cannot lose each other's scores.
class ResultFiles {
public:
    ResultFiles(DataFolder& folder, std::function<progress::Time()> clock);

    /// Those that can be read, and those that wait to be written. Throws StorageError.
    progress::Results read_all();
    /// The same, without those that are as this last read them.
    progress::Results read_changed();
    /// Of those that are written or wait to be. Throws StorageError.
    std::set<std::string> ids();
    /// Nothing for one that cannot be read, since its record says the same.
    std::optional<progress::GameResult> read(const std::string& id);
    bool has_read(const std::string& id) const { return stamps_.contains(id); }
    /// Reads a save, and makes its result agree with it and with the result's file. The game gets
    /// `id`, if that is given. Nothing if there is no such entry. Throws StorageError.
    std::optional<RecoveredSave> read_save(const std::string& name, const std::string& id = {});

    /// Keeps a result for the next `save`. `take_back` forgets it.
    void put(const progress::GameResult& result) { unsaved_[result.tags.id] = result; }
    void take_back(const std::string& id) { unsaved_.erase(id); }
    /// False if any could not be written, and then the player has been told.
    bool save(Storage::Flush flush);

private:
    void write(const progress::GameResult& result, Storage::Flush flush);

    DataFolder& folder_;
    std::function<progress::Time()> clock_;
    FailureAlarm alarm_;
    progress::Results unsaved_;
    /// Of the files that `read_changed` has given.
    std::map<std::string, std::uint64_t> stamps_;
};

}  // namespace cube2048::store

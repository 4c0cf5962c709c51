#pragma once

#include <map>
#include <set>
#include <string>

#include "app/store/result_files.hpp"

namespace cube2048::store {

/// The saves of games that are not in progress, each named by its id.
/// Its functions throw StorageError.
class PastGames {
public:
    PastGames(DataFolder& folder, ResultFiles& results) : folder_(folder), results_(results) {}

    std::set<std::string> ids();
    /// Nothing if there is no such game.
    std::optional<RecoveredSave> read(const std::string& id);

    /// The same, for a look that `has_changed` does not count.
    std::optional<SavedGame> peek(const std::string& id);
    /// Whether another window has changed or taken a game since this one read or wrote it.
    bool has_changed(const std::string& id);
    /// Writes a game and its result. It replaces a game of its id, so ask `has_changed` first.
    void write(const SavedGame& saved);
    /// Files a game that was found somewhere else. If one here has its id, the further of the two
    /// stays, or both do if they went different ways.
    void adopt(SavedGame saved);
    /// For a game that is in progress again. False if another window took it first.
    bool release(const std::string& id);
    void remove(const std::string& id);

private:
    /// A save as this window last read or wrote it.
    struct Seen {
        std::uint64_t bytes = 0;
        std::optional<RecordError> damage;
    };

    std::optional<std::string> name_of(const std::string& id);
    void keep_if_damaged(const std::string& id);

    DataFolder& folder_;
    ResultFiles& results_;
    std::map<std::string, Seen> seen_;
};

/// For a save that has damage, once it is set aside.
Notice damage_notice(const RecoveredSave& found);

}  // namespace cube2048::store

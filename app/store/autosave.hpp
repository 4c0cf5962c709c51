#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "app/store/record_file.hpp"
#include "app/store/shelf.hpp"
#include "app/store/slot.hpp"
#include "app/store/write_queue.hpp"

namespace cube2048::store {

/// Keeps the game in progress on disk as a record that only grows. Writes happen in the background.
class Autosave {
public:
    Autosave(fs::path data_folder, NoticeBoard& notices);

    /// Carries on the game that was left in progress, if there is one. Call it first, and once.
    std::optional<Game> recover();

    /// Keeps the game in progress among the past games, before it is replaced.
    void shelve(const std::string& id);

    /// Replaces the game in progress. A reader finds the old record or the new, never neither.
    void begin(Game game);
    /// Like `begin`, by moving a past game here. False if it could not be moved.
    bool take_over(const fs::path& record, const Salvage& found);

    /// Saves a token that `game` has just accepted.
    void append(const Game& game, const Token& token);

    /// Waits for the writes so far. True if all succeeded.
    bool flush() { return writes_.flush(); }

private:
    void carry_on(const Salvage& found);
    void claim_slot_late();
    void sync_soon();

    const fs::path data_folder_;
    const Shelf shelf_;
    NoticeBoard& notices_;
    /// Empty while the folder cannot be written. Once jobs are posted, it is theirs.
    std::optional<Slot> slot_;
    /// Someone deleted the record under us, so it must be written whole again.
    std::atomic<bool> record_lost_ = false;
    /// Apart from the writes, because waiting for the disk must not hold them up.
    WriteQueue syncs_;
    WriteQueue writes_;
};

}  // namespace cube2048::store

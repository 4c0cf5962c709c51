#pragma once

#include <deque>
#include <optional>
#include <string>

#include "app/store/past_games.hpp"
#include "app/store/window_save.hpp"

namespace cube2048::store {

/// Keeps this window's game in the storage.
///
/// It holds its own copy of every game that is not safely stored, and `save` works from what it
/// holds towards what should be there. So no failure leaves it stuck, and a save that is deleted,
/// cut or too long is simply written again.
class Autosave {
public:
    Autosave(DataFolder& folder, ResultFiles& results, PastGames& past);

    /// Takes up the game that was left in progress, if there is one. Call it first, and once.
    void recover();
    const std::optional<SavedGame>& current() const { return current_; }
    /// Games that have been left, and could not be filed yet.
    const std::deque<SavedGame>& unfiled() const { return unfiled_; }
    bool has_save() const { return window_save_.has_value(); }
    bool writes_to(const std::string& name) const {
        return window_save_ && window_save_->name() == name;
    }

    void begin(SavedGame saved);
    /// Like `begin`, for a past game.
    void resume(SavedGame saved);
    /// Puts the current game, as it was played on elsewhere, in its own place.
    void catch_up(SavedGame further);
    void append(const Token& token, progress::TokenNote note);
    /// For a change to the result that no token made.
    void amend(const progress::GameResult& result);
    /// Null unless a game that is not filed yet has this id.
    SavedGame* find_unfiled(const std::string& id);
    void forget_unfiled(const std::string& id);

    /// True if every game is stored. Otherwise the player has been told.
    bool save();
    /// The same, and safe from a power cut.
    bool save_and_flush();

private:
    void settle_twin();
    void leave_current();
    bool try_append(const std::string& line);
    void take_window_save();
    void file_left_games();
    void write_current();
    void release_past_copy();
    void renew_id(SavedGame& saved);

    DataFolder& folder_;
    ResultFiles& results_;
    PastGames& past_;
    FailureAlarm alarm_;

    std::optional<WindowSave> window_save_;
    /// Whether the window's save holds nothing but what is here too, and so may be replaced.
    bool may_replace_ = false;
    /// The size of the save that `recover` took its game from.
    std::optional<std::uint64_t> recovered_bytes_;

    std::optional<SavedGame> current_;
    std::deque<SavedGame> unfiled_;
    /// The current game still has a copy among the past games.
    bool has_past_copy_ = false;
    bool is_stored_ = true;
    bool is_flushed_ = true;
    /// The size of the stored game, if tokens may be appended to it, and the size to stop at.
    std::optional<std::uint64_t> stored_bytes_;
    std::uint64_t compact_at_ = 0;
};

}  // namespace cube2048::store

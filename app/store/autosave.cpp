#include "app/store/autosave.hpp"

#include <algorithm>
#include <cassert>

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

/// While saving fails, a longer game is not written whole for every token, only on a flush.
constexpr std::size_t eager_retry_moves = 4096;

/// Doubling keeps the cost of compacting constant for each token.
std::uint64_t compaction_size(const Game& game) {
    constexpr std::uint64_t allowance = 64 << 10;
    constexpr std::uint64_t bytes_a_move = 2 * 8;
    return std::min(allowance + bytes_a_move * game.plies().size(), max_record_bytes);
}

}  // namespace

Autosave::Autosave(DataFolder& folder, ResultFiles& results, PastGames& past)
    : folder_(folder),
      results_(results),
      past_(past),
      alarm_(folder, msgid("The game cannot be saved. You can play on."),
             msgid("The game is being saved again.")) {}

void Autosave::recover() {
    try {
        window_save_ = WindowSave::claim_free(folder_);
    } catch (const StorageError&) {
        window_save_.reset();  // The game can still be read, and `save` claims again.
    }
    const std::string name = window_save_ ? window_save_->name() : WindowSave::first_name;
    if (name != WindowSave::first_name) {
        folder_.send(
            Notice{.kind = Notice::Kind::Info,
                   .text = msgid("Cube 2048 is already open, so this window has its own game.")});
    }
    try {
        std::optional<RecoveredSave> found = results_.read_save(name);
        is_stored_ = !(found && found->damage);
        may_replace_ = window_save_ && is_stored_;
        if (found && found->saved) {
            current_ = std::move(found->saved);
            recovered_bytes_ = found->bytes;
            if (may_replace_ && found->has_result) {
                stored_bytes_ = found->bytes;
                compact_at_ = compaction_size(current_->game);
            }
            settle_twin();
        }
    } catch (const StorageError&) {
        // What could not be read stays as it is, until `save` has had another look at it.
        is_stored_ = false;
    }
    if (current_ && current_->is_worth_keeping()) {
        results_.put(current_->result);
    }
}

/// A kill while a game was being filed or resumed leaves it in both places.
void Autosave::settle_twin() {
    std::optional<RecoveredSave> twin = past_.read(current_->id());
    if (!twin) {
        return;
    }
    if (twin->saved && twin->saved->continues(*current_)) {
        current_ = std::move(twin->saved);
        has_past_copy_ = true;
    } else if (twin->saved && current_->continues(*twin->saved)) {
        has_past_copy_ = true;
    } else {
        current_->set_id(random_id());
    }
    is_stored_ = false;
}

void Autosave::leave_current() {
    if (current_ && current_->is_worth_keeping()) {
        unfiled_.push_back(std::move(*current_));
    }
    is_stored_ = false;
}

void Autosave::begin(SavedGame saved) {
    leave_current();
    current_ = std::move(saved);
    has_past_copy_ = false;
    save();
}

void Autosave::resume(SavedGame saved) {
    leave_current();
    forget_unfiled(saved.id());
    current_ = std::move(saved);
    has_past_copy_ = true;
    save();
}

void Autosave::catch_up(SavedGame further) {
    further.set_id(current_->id());
    current_ = std::move(further);
    is_stored_ = false;
    save();
}

SavedGame* Autosave::find_unfiled(const std::string& id) {
    const auto found = std::ranges::find(unfiled_, id, &SavedGame::id);
    return found == unfiled_.end() ? nullptr : &*found;
}

void Autosave::forget_unfiled(const std::string& id) {
    std::erase_if(unfiled_, [&](const SavedGame& saved) { return saved.id() == id; });
}

void Autosave::append(const Token& token, progress::TokenNote note) {
    auto& [game, result] = *current_;
    const std::string line = step_line(token, game.rules().shape, note, result.last_played);
    [[maybe_unused]] const auto refusal = game.play(token);
    assert(!refusal);
    progress::follow(result, game, token, note);
    is_stored_ = is_stored_ && try_append(line);
    if (!is_stored_ && (!alarm_.is_failing() || game.plies().size() <= eager_retry_moves)) {
        save();
    }
}

bool Autosave::try_append(const std::string& line) {
    try {
        // Any other size means that someone has deleted or changed the save.
        if (!stored_bytes_ || *stored_bytes_ + line.size() > compact_at_ ||
            folder_.size(window_save_->name()) != stored_bytes_) {
            return false;
        }
        folder_.append(window_save_->name(), line);
    } catch (const StorageError&) {
        return false;
    }
    *stored_bytes_ += line.size();
    is_flushed_ = false;
    return true;
}

void Autosave::amend(const progress::GameResult& result) {
    current_->result = result;
    current_->result.tags.id = current_->id();
    is_stored_ = false;
    save();
}

bool Autosave::save() {
    const bool is_saved = alarm_.attempt([this] {
        if (!is_stored_) {
            take_window_save();
            file_left_games();
        }
        if (!is_stored_ && current_) {
            write_current();
        }
        if (has_past_copy_) {
            release_past_copy();
        }
    });
    folder_.set_games_failing(!is_saved);
    return is_saved;
}

bool Autosave::save_and_flush() {
    try {
        if (is_stored_ && stored_bytes_ && folder_.size(window_save_->name()) != stored_bytes_) {
            is_stored_ = false;
        }
        if (is_stored_ && !std::exchange(is_flushed_, true)) {
            folder_.flush(window_save_->name());
        }
    } catch (const StorageError&) {
        is_stored_ = false;
    }
    return save();
}

/// Claims a save, and puts whatever else it holds somewhere safe.
void Autosave::take_window_save() {
    if (!window_save_) {
        window_save_ = WindowSave::claim_free(folder_);
    }
    if (may_replace_) {
        return;
    }
    const std::string& name = window_save_->name();
    std::optional<RecoveredSave> found;
    try {
        found = results_.read_save(name);
    } catch (const StorageError&) {
        if (folder_.size(name)) {
            folder_.move_aside(name, damage_notice({}));
        }
    }
    if (found && found->saved && found->bytes != recovered_bytes_ &&
        found->saved->is_worth_keeping()) {
        past_.adopt(*found->saved);
    }
    if (found && found->damage) {
        folder_.copy_aside(name, damage_notice(*found));
    }
    may_replace_ = true;
}

/// Before the window's save is replaced, since it may be the only stored copy of the first one.
void Autosave::file_left_games() {
    for (; !unfiled_.empty(); unfiled_.pop_front()) {
        if (past_.has_changed(unfiled_.front().id())) {
            if (const auto twin = past_.peek(unfiled_.front().id());
                twin && twin->continues(unfiled_.front())) {
                folder_.send(twin->result);
                continue;
            }
            renew_id(unfiled_.front());
        }
        past_.write(unfiled_.front());
    }
}

void Autosave::write_current() {
    if (has_past_copy_ && past_.has_changed(current_->id())) {
        has_past_copy_ = false;
        renew_id(*current_);
    }
    const std::string text = write_save(*current_);
    folder_.replace(window_save_->name(), text, Storage::Flush::Now);
    stored_bytes_ = text.size();
    compact_at_ = std::max(compaction_size(current_->game),
                           std::min<std::uint64_t>(2 * text.size(), max_record_bytes));
    is_stored_ = true;
    is_flushed_ = true;
}

void Autosave::release_past_copy() {
    try {
        if (past_.release(current_->id())) {
            has_past_copy_ = false;
            return;
        }
    } catch (const StorageError&) {
        return;  // The copy does no harm while it stays.
    }
    has_past_copy_ = false;
    is_stored_ = false;
    renew_id(*current_);
    write_current();
}

/// When two windows have resumed one game, the slower one's becomes a game of its own.
void Autosave::renew_id(SavedGame& saved) {
    const IdChange change{saved.id(), random_id()};
    results_.take_back(change.from);
    saved.set_id(change.to);
    folder_.send(change);
}

}  // namespace cube2048::store

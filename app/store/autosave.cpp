#include "app/store/autosave.hpp"

#include "app/store/random.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr const char* cannot_save = msgid("The game cannot be saved. You can play on.");

std::optional<Slot> slot_if_writable(const fs::path& data_folder) {
    try {
        return Slot::claim(data_folder);
    } catch (const std::system_error&) {
        return std::nullopt;  // The first write tries again, and tells the player.
    }
}

}  // namespace

Autosave::Autosave(fs::path data_folder, NoticeBoard& notices)
    : data_folder_(std::move(data_folder)),
      shelf_(data_folder_),
      notices_(notices),
      slot_(slot_if_writable(data_folder_)),
      syncs_(notices, {.failure = cannot_save, .rest = std::chrono::seconds(2)}),
      writes_(notices,
              {.failure = cannot_save, .recovery = msgid("The game is being saved again.")}) {}

std::optional<Game> Autosave::recover() {
    const fs::path first = Slot::first_record(data_folder_);
    const fs::path record = slot_ ? slot_->record() : first;
    if (record != first) {
        notices_.post(
            {.kind = Notice::Kind::Info,
             .text = msgid("Cube 2048 is already open, so this window has its own game.")});
    }
    if (std::error_code ignored; !fs::exists(record, ignored)) {
        return std::nullopt;
    }
    Salvage found = salvage_record_file(record);
    if (found.game && !is_safe_id(found.game->tags().id)) {
        found.rename(random_id());
    }
    if (slot_) {
        shelf_.unlink(record, found.game ? found.game->tags().id : "");
        carry_on(found);
    } else if (found.game) {
        // Without the lock the file may change, so it is never appended to.
        begin(*found.game);
    }
    return std::move(found.game);
}

void Autosave::carry_on(const Salvage& found) {
    const fs::path record = slot_->record();
    if (found.damage && found.game) {
        notices_.post({.text = msgid("The saved game was damaged. Its sound part is recovered, and "
                                     "the file is kept in this folder."),
                       .detail = to_utf8(damaged_folder(data_folder_)),
                       .error = found.damage});
        writes_.post([this, record] { copy_aside(record, data_folder_); });
    } else if (found.damage) {
        notices_.post({.text = msgid("The saved game could not be read. The file is kept in this "
                                     "folder."),
                       .detail = to_utf8(damaged_folder(data_folder_)),
                       .error = found.damage});
        writes_.post([this, record] { move_aside(record, data_folder_); });
    }
    if (found.game && !found.appendable) {
        writes_.post(
            [record, game = *found.game] { replace_file(record, write_record(game), Sync::Now); });
    }
}

void Autosave::shelve(const std::string& id) {
    writes_.post([this, id] {
        if (fs::exists(slot_->record())) {
            shelf_.link(slot_->record(), id);
        }
    });
}

void Autosave::begin(Game game) {
    writes_.post([this, game = std::move(game)] {
        if (!slot_) {
            claim_slot_late();
        }
        replace_file(slot_->record(), write_record(game), Sync::Later);
        sync_soon();
    });
}

bool Autosave::take_over(const fs::path& record, const Salvage& found) {
    if (!writes_.flush() || !slot_) {
        return false;
    }
    // Of two windows that resume one game, only one can move its file.
    std::error_code failure;
    fs::rename(record, slot_->record(), failure);
    if (!failure) {
        carry_on(found);
    }
    return !failure;
}

void Autosave::append(const Game& game, const Token& token) {
    if (record_lost_.exchange(false)) {
        writes_.post(
            [this, game] { replace_file(slot_->record(), write_record(game), Sync::Now); });
        return;
    }
    writes_.post([this, word = to_text(token, game.rules().shape)] {
        if (!fs::exists(slot_->record())) {
            record_lost_ = true;
            return;
        }
        File(slot_->record(), File::Mode::Update).append_line(word);
        sync_soon();
    });
}

void Autosave::claim_slot_late() {
    Slot slot = Slot::claim(data_folder_);
    if (fs::exists(slot.record())) {
        shelf_.put(slot.record(), random_id());
    }
    slot_ = std::move(slot);
}

void Autosave::sync_soon() {
    syncs_.post(
        [record = slot_->record()] {
            try {
                File(record, File::Mode::Update).sync();
            } catch (const std::system_error& error) {
                // The game may have ended since.
                if (error.code() != std::errc::no_such_file_or_directory) {
                    throw;
                }
            }
        },
        "sync");
}

}  // namespace cube2048::store

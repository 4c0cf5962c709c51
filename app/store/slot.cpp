#include "app/store/slot.hpp"

#include "app/store/record_file.hpp"

namespace cube2048::store {

fs::path Slot::first_record(const fs::path& data_folder) {
    return (data_folder / "current").concat(record_extension);
}

std::optional<Slot> Slot::try_claim(const fs::path& record) {
    // The record itself is renamed and replaced, so the lock needs a file that stays put.
    File lock(fs::path(record).replace_extension(".lock"), File::Mode::CreateOrKeep);
    return lock.try_lock() ? std::optional(Slot(record, std::move(lock))) : std::nullopt;
}

Slot Slot::claim(const fs::path& data_folder) {
    make_folder(data_folder);
    std::optional<Slot> slot = try_claim(first_record(data_folder));
    for (int number = 2; !slot; ++number) {
        slot = try_claim(
            (data_folder / "current-").concat(std::to_string(number)).concat(record_extension));
    }
    return std::move(*slot);
}

std::vector<Slot> Slot::claim_abandoned(const fs::path& data_folder) {
    std::vector<Slot> slots;
    for (const fs::path& record : files_in(data_folder, record_extension)) {
        // A record with no lock file beside it is one that the player put here.
        if (record == first_record(data_folder) ||
            !fs::exists(fs::path(record).replace_extension(".lock"))) {
            continue;
        }
        if (std::optional<Slot> slot = try_claim(record)) {
            slots.push_back(std::move(*slot));
        }
    }
    return slots;
}

}  // namespace cube2048::store

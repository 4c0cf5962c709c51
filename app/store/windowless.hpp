#pragma once

#include <functional>
#include <string>

#include "app/progress/drills.hpp"
#include "app/progress/scores.hpp"
#include "app/store/backup.hpp"
#include "app/store/notice.hpp"
#include "app/store/storage.hpp"

/// For a program with no game of its own. These claim no save, so a window may be open or opening
/// meanwhile. They throw StorageError.
namespace cube2048::store {

using Tell = std::function<void(const Notice&)>;

/// What a window would show if it opened now.
struct Survey {
    progress::Results results;
    progress::Drills drills;
    /// The id of the game in progress, or empty.
    std::string playing;
};

/// Nothing is mended or written.
Survey read_survey(Storage& storage, progress::Time now);
/// As `Store::export_all`. Nothing is mended or written.
std::string read_backup(Storage& storage, progress::Time now, const Tell& tell);
/// As `Store::import_all`. It throws BackupError too.
Imported merge_backup(Storage& storage, std::string_view backup, progress::Time now,
                      const Tell& tell);

}  // namespace cube2048::store

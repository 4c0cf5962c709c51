#pragma once

#include <string>
#include <string_view>

#include "app/store/backup.hpp"
#include "app/store/store_worker.hpp"
#include "app/tasks/task.hpp"

/// Moves a player's data to and from a backup.
namespace cube2048::store {

/// Games that could not be stored are in it too. Throws StorageError if it would be too large.
std::string export_backup(StoreWorker& worker);

/// Checks the whole backup, and then merges it in. Throws BackupError, before any change, or
/// StorageError, after which the same import can be made again.
Imported import_backup(StoreWorker& worker, std::string_view backup, progress::Time now,
                       TaskControl& control);

}  // namespace cube2048::store

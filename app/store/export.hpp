#pragma once

#include <string>

#include "app/store/store_worker.hpp"

namespace cube2048::store {

/// A backup of everything, also of games that could not be stored. Throws StorageError if it would
/// be too large.
std::string export_backup(StoreWorker& worker);

}  // namespace cube2048::store

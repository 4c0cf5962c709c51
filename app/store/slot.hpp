#pragma once

#include <optional>
#include <vector>

#include "app/store/files.hpp"

namespace cube2048::store {

/// The sole right to write one game in progress. The first window gets `current.cube2048`, the
/// next `current-2.cube2048`, and so on. Its functions throw std::system_error.
class Slot {
public:
    /// The first slot that no running window holds.
    static Slot claim(const fs::path& data_folder);
    /// Later slots that still hold a game, though their windows have closed.
    static std::vector<Slot> claim_abandoned(const fs::path& data_folder);

    static fs::path first_record(const fs::path& data_folder);

    const fs::path& record() const { return record_; }

private:
    Slot(fs::path record, File lock) : record_(std::move(record)), lock_(std::move(lock)) {}

    static std::optional<Slot> try_claim(const fs::path& record);

    fs::path record_;
    File lock_;
};

}  // namespace cube2048::store

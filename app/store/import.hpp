#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/store/backup.hpp"
#include "app/store/backup_format.hpp"
#include "app/store/merger.hpp"

namespace cube2048::store {

/// Checks a whole backup, and then merges it in. It goes in small steps, so that moves are saved
/// and frames are drawn between them.
class Import {
public:
    Import(StoreWorker& worker, std::string backup, progress::Time now)
        : worker_(worker), backup_(std::move(backup)), now_(now) {}

    /// Deals with about one game, and gives the outcome once there is one. Throws BackupError, but
    /// only before any change.
    std::optional<Imported> step();
    /// From 0 to 100.
    int percent() const;

private:
    enum class Stage : std::uint8_t { Reading, Checking, Surveying, AddingGames, AddingTheRest };

    void read_next();
    void check(const BackupPart& part);
    /// False once all is merged.
    bool merge_next();
    void add(const BackupPart& part);
    void take_settings();

    StoreWorker& worker_;
    std::string backup_;
    progress::Time now_;
    Stage stage_ = Stage::Reading;
    /// The next byte while reading, and then the next part.
    std::size_t next_ = 0;
    BackupReader reader_;
    /// Games are parsed twice, so that only one is in memory at a time.
    std::vector<BackupPart> parts_;
    Settings settings_;
    progress::Drills drills_;
    Merger merger_{worker_};
    Imported imported_;
};

}  // namespace cube2048::store

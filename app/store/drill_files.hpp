#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/progress/drills.hpp"
#include "app/store/data_folder.hpp"

namespace cube2048::store {

/// One line, with its line break.
std::string to_json(const progress::Drill& drill);

struct ParsedDrill {
    /// Nothing if the text is damaged, or from a newer version.
    std::optional<progress::Drill> drill;
    bool is_newer = false;
};

ParsedDrill parse_drill(std::string_view text);

/// The drills, one file each, so that windows cannot lose each other's.
class DrillFiles {
public:
    explicit DrillFiles(DataFolder& folder);

    /// Those that can be read, and those that wait to be written. Throws StorageError.
    progress::Drills read_all();
    /// Keeps a drill for the next `save`.
    void put(const progress::Drill& drill) { unsaved_[drill.id] = drill; }
    /// False if any could not be written, and then the player has been told.
    bool save();

private:
    DataFolder& folder_;
    FailureAlarm alarm_;
    progress::Drills unsaved_;
};

}  // namespace cube2048::store

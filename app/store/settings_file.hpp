#pragma once

#include "app/store/files.hpp"
#include "app/store/settings.hpp"
#include "app/store/write_queue.hpp"

namespace cube2048::store {

/// The settings, read at the start and saved in the background when they change.
class SettingsFile {
public:
    SettingsFile(fs::path data_folder, NoticeBoard& notices);

    const Settings& get() const { return settings_; }
    void set(const Settings& settings);
    bool flush() { return writes_.flush(); }

private:
    std::string read_text() const;
    void save();

    const fs::path data_folder_;
    const fs::path path_;
    Settings settings_;
    /// As this window last read or wrote them. Once jobs are posted, it is theirs.
    Settings saved_;
    WriteQueue writes_;
};

}  // namespace cube2048::store

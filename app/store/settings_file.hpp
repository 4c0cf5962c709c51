#pragma once

#include "app/store/data_folder.hpp"
#include "app/store/settings_json.hpp"

namespace cube2048::store {

/// `settings.json`, which other windows and other versions share.
class SettingsFile {
public:
    SettingsFile(DataFolder& folder, std::vector<std::string> theme_keys);

    /// Call it first, and once.
    void read();
    const Settings& get() const { return settings_; }
    ThemeKeys themes() const { return theme_keys_; }
    void set(const Settings& settings) { settings_ = settings; }
    /// False if they could not be written, and then the player has been told.
    bool save();

private:
    void write();

    DataFolder& folder_;
    std::vector<std::string> theme_keys_;
    FailureAlarm alarm_;
    Settings settings_;
    /// As this window last read or wrote them.
    Settings saved_;
    bool needs_mending_ = false;
};

}  // namespace cube2048::store

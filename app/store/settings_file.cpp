#include "app/store/settings_file.hpp"

#include "cube2048/msgid.hpp"

namespace cube2048::store {

SettingsFile::SettingsFile(fs::path data_folder, NoticeBoard& notices)
    : data_folder_(std::move(data_folder)),
      path_(data_folder_ / "settings.json"),
      writes_(notices, {.failure = msgid("Settings cannot be saved."),
                        .rest = std::chrono::milliseconds(150)}) {
    const ParsedSettings parsed = parse_settings(read_text());
    settings_ = saved_ = parsed.settings;
    if (parsed.damaged) {
        notices.post({.text = msgid("The settings could not be read, and are back at their "
                                    "defaults. The file is kept in this folder."),
                      .detail = to_utf8(damaged_folder(data_folder_))});
    }
    for (const std::string& key : parsed.bad_keys) {
        notices.post({.text = msgid("A setting had a bad value, and is back at its default."),
                      .detail = key});
    }
    if (parsed.damaged || !parsed.bad_keys.empty()) {
        save();
    }
}

void SettingsFile::set(const Settings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        save();
    }
}

/// A missing file is an empty object, and an unreadable one is no JSON.
std::string SettingsFile::read_text() const {
    constexpr std::size_t max_settings_bytes = std::size_t{256} << 10;
    try {
        return read_file(path_, max_settings_bytes);
    } catch (const std::system_error&) {
        std::error_code ignored;
        return fs::exists(path_, ignored) ? "" : "{}";
    }
}

void SettingsFile::save() {
    writes_.post(
        [this, settings = settings_] {
            const std::string text = read_text();
            if (parse_settings(text).damaged) {
                move_aside(path_, data_folder_);
            }
            replace_file(path_, patch_settings(text, saved_, settings), Sync::Now);
            saved_ = settings;
        },
        "settings");
}

}  // namespace cube2048::store

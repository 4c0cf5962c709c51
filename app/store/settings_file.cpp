#include "app/store/settings_file.hpp"

#include "cube2048/msgid.hpp"

namespace cube2048::store {
namespace {

constexpr const char* unreadable_settings = msgid(
    "The settings could not be read, and are back at their defaults. The file is kept in this "
    "folder.");

}  // namespace

SettingsFile::SettingsFile(DataFolder& folder, std::vector<std::string> theme_keys)
    : folder_(folder),
      theme_keys_(std::move(theme_keys)),
      alarm_(folder, msgid("Settings cannot be saved.")) {}

void SettingsFile::read() {
    try {
        const auto text = folder_.read_text(settings_name, max_settings_bytes);
        const ParsedSettings parsed = parse_settings(text.value_or("{}"), theme_keys_);
        settings_ = saved_ = parsed.settings;
        needs_mending_ = parsed.damaged || !parsed.bad_keys.empty();
        for (const std::string& key : parsed.bad_keys) {
            folder_.send(
                Notice{.text = msgid("A setting had a bad value, and is back at its default."),
                       .detail = key});
        }
    } catch (const StorageError& error) {
        folder_.warn(msgid("The settings could not be read."), error);
    }
}

bool SettingsFile::save() {
    return (settings_ == saved_ && !needs_mending_) || alarm_.attempt([this] { write(); });
}

void SettingsFile::write() {
    std::string text =
        folder_.read_or_move_aside(settings_name, max_settings_bytes, {.text = unreadable_settings})
            .value_or("{}");
    if (parse_settings(text).damaged) {
        folder_.copy_aside(settings_name, {.text = unreadable_settings});
    }
    text = patch_settings(text, saved_, settings_, theme_keys_);
    if (text.size() > max_settings_bytes) {
        // Keys that this version does not know have left no room for its own.
        text = patch_settings("{}", saved_, settings_, theme_keys_);
        if (text.size() > max_settings_bytes) {
            throw StorageError(folder_.location(settings_name) + ": the settings are too large");
        }
        folder_.copy_aside(settings_name,
                           {.text = msgid("The settings file had grown too large. The old one is "
                                          "kept in this folder.")});
    }
    folder_.replace(settings_name, text, Storage::Flush::Now);
    saved_ = settings_;
    needs_mending_ = false;
}

}  // namespace cube2048::store

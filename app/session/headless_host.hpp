#pragma once

#include <map>

#include "app/session/host.hpp"
#include "cube2048/msgid.hpp"
#include "cube2048/record.hpp"

namespace cube2048 {

/// A host with no window, keyboard or sound. Its clipboard and its files are in memory.
class HeadlessHost : public Host {
public:
    HostTraits traits() const override { return offers; }
    SystemPreferences system_preferences() const override { return system; }

    void quit() override { has_quit = true; }
    void set_fullscreen(bool /*fullscreen*/) override {}
    std::optional<std::string> key_legend(Key /*key*/) override { return std::nullopt; }
    void play_sound(audio::Cue /*cue*/) override {}
    void set_mix(audio::Mix /*mix*/) override {}

    Task<std::string> read_clipboard() override {
        return Task<std::string>::now([&] { return clipboard; });
    }
    Task<bool> write_clipboard(std::string text) override {
        clipboard = std::move(text);
        return Task<bool>::now([] { return true; });
    }
    Task<Shared> share(std::string text) override {
        clipboard = std::move(text);
        return Task<Shared>::now([] { return Shared::Copied; });
    }

    Task<std::string> read_file(const std::string& path) override {
        return Task<std::string>::now([&] {
            return files.contains(path) ? files.at(path)
                                        : throw RecordError(0, "", msgid("there is no such file"));
        });
    }
    std::string suggest_path(const std::string& name) const override { return name; }
    Task<std::string> save_file(const std::string& path, const std::string& /*name*/,
                                std::function<std::string()> make) override {
        return Task<std::string>::now(
            [&] { return files.insert_or_assign(path, make()).first->first; });
    }

    HostTraits offers;
    SystemPreferences system;
    std::string clipboard;
    std::map<std::string, std::string> files;
    bool has_quit = false;
};

}  // namespace cube2048

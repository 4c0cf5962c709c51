#pragma once

#include <atomic>
#include <filesystem>
#include <stop_token>

#include "app/audio/audio.hpp"
#include "app/desktop/chooser.hpp"
#include "app/desktop/clipboard.hpp"
#include "app/desktop/speech/system_voice.hpp"
#include "app/desktop/window.hpp"
#include "app/platform/platform.hpp"
#include "app/session/services.hpp"
#include "app/tasks/thread_tasks.hpp"

namespace cube2048 {

/// The desktop around a window: its threads, sound, speech, clipboard and the player's files.
class DesktopHost : public Host {
public:
    explicit DesktopHost(Window& window) : window_(window) {}

    Services services(store::Storage& storage) { return {*this, storage, tasks_, coach_, &voice_}; }

    HostTraits traits() const override;
    SystemPreferences system_preferences() const override;

    Task<lang::Glyphs> draw_glyphs(const std::vector<lang::GlyphRequest>& requests,
                                   const lang::Language& language) override;

    void quit() override { window_.quit(); }
    void set_fullscreen(bool fullscreen) override { window_.set_fullscreen(fullscreen); }
    std::optional<std::string> key_legend(Key key) override { return window_.key_legend(key); }
    void play_sound(audio::Cue cue) override { audio_.play(cue.effect, cue.rank); }
    void set_mix(audio::Mix mix) override { audio_.set_mix(mix); }

    Task<std::string> read_clipboard() override { return clipboard_.read(); }
    Task<bool> write_clipboard(std::string text) override;
    Task<Shared> share(std::string text) override;

    Task<std::string> read_file(const std::string& path) override;
    std::string suggest_path(const std::string& name) const override;
    Task<std::string> save_file(const std::string& path, const std::string& name,
                                std::function<std::string()> make) override;

    bool has_chooser() const override { return has_chooser_; }
    Task<FileAnswer> ask_for_file(const FileQuestion& question) override;
    Task<std::string> save_chosen_file(const std::string& path, const std::string& name,
                                       std::function<std::string()> make) override;

private:
    Window& window_;
    audio::Audio audio_;
    SystemVoice voice_{Window::wake};
    /// Before the tasks, one of which may find that it is wrong.
    std::atomic<bool> has_chooser_ = chooser::may_exist();
    /// Closes the chooser that was opened last.
    std::stop_source chooser_stop_;
    ThreadTasks tasks_{Window::wake};
    LocalCoach coach_{tasks_, /*review_threads=*/0};
    Clipboard clipboard_{tasks_};
    /// Found once, because finding it reads the disk.
    std::filesystem::path documents_ = platform::documents_folder();
};

}  // namespace cube2048

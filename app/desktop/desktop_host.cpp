#include "app/desktop/desktop_host.hpp"

#include <utility>

#include "app/desktop/fonts/system_fonts.hpp"
#include "app/platform/file.hpp"
#include "app/platform/output_file.hpp"
#include "app/platform/player_files.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

std::filesystem::path typed_path(const std::string& typed) {
    if (typed == "~" || typed.starts_with("~/")) {
        return platform::home_folder().concat(platform::from_utf8(typed.substr(1)).native());
    }
    return platform::from_utf8(typed);
}

/// `name` completes a path that names only a folder, or has no ending.
std::filesystem::path completed(std::filesystem::path path, const std::filesystem::path& name) {
    if (std::error_code unknown; is_directory(path, unknown)) {
        return path / name;
    }
    return path.has_extension() ? path : path.concat(name.extension().native());
}

}  // namespace

HostTraits DesktopHost::traits() const { return {.site = CUBE2048_SITE}; }

SystemPreferences DesktopHost::system_preferences() const {
    return {.languages = platform::preferred_languages()};
}

Task<lang::Glyphs> DesktopHost::draw_glyphs(const std::vector<lang::GlyphRequest>& requests,
                                            const lang::Language& language) {
    return tasks_.start(
        [requests, language](TaskControl&) { return draw_system_glyphs(requests, language); });
}

Task<bool> DesktopHost::write_clipboard(std::string text) {
    return Task<bool>::now([&] { return clipboard_.write(text); });
}

Task<Shared> DesktopHost::share(std::string text) {
    return Task<Shared>::now([&] {
        if (!clipboard_.write(text)) {
            throw ClipboardError(msgid("This could not be copied. Save it to a file instead."));
        }
        return Shared::Copied;
    });
}

Task<std::string> DesktopHost::read_file(const std::string& path) {
    return tasks_.start(
        [file = typed_path(path)](TaskControl&) { return platform::read_player_file(file); });
}

std::string DesktopHost::suggest_path(const std::string& name) const {
    return platform::to_utf8(documents_ / platform::from_utf8(name));
}

Task<std::string> DesktopHost::save_file(const std::string& path, const std::string& name,
                                         std::function<std::string()> make) {
    return tasks_.start([file = typed_path(path), name, make = std::move(make)](TaskControl&) {
        return platform::to_utf8(
            platform::write_new_file(completed(file, platform::from_utf8(name)), make()));
    });
}

Task<FileAnswer> DesktopHost::ask_for_file(const FileQuestion& question) {
    std::exchange(chooser_stop_, {}).request_stop();
    return tasks_.start([this, question, folder = documents_, stop = chooser_stop_,
                         parent = chooser::parent_of(window_.handle())](TaskControl& task) mutable {
        const std::stop_callback on_cancel(task.stop_token(), [&] { stop.request_stop(); });
        FileAnswer answer = chooser::ask(question, folder, parent, stop.get_token());
        if (answer.outcome == FileAnswer::Outcome::NoChooser) {
            has_chooser_ = false;
        }
        return answer;
    });
}

Task<std::string> DesktopHost::save_chosen_file(const std::string& path, const std::string& name,
                                                std::function<std::string()> make) {
    return tasks_.start([path, name, make = std::move(make)](TaskControl&) {
        const std::filesystem::path file = platform::from_utf8(path);
        if (std::error_code unknown; is_regular_file(file, unknown)) {
            platform::write_output_file(file, make());
            return path;
        }
        // A name that gains its ending here is not one that the chooser warned about.
        return platform::to_utf8(
            platform::write_new_file(completed(file, platform::from_utf8(name)), make()));
    });
}

}  // namespace cube2048

#include "app/desktop/launch.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <sstream>

#include "app/platform/file.hpp"
#include "app/platform/terminal.hpp"
#include "cube2048/options.hpp"
#include "render/theme.hpp"

namespace cube2048 {
namespace {

constexpr int max_side = 8192;

int to_side(std::string_view text) {
    int side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (error != std::errc{} || end != text.data() + text.size() || side < 1 || side > max_side) {
        throw CLI::ValidationError("--size must be WxH, such as 1280x800, each from 1 to 8192");
    }
    return side;
}

glm::ivec2 to_size(std::string_view text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    return {to_side(text.substr(0, cross)), to_side(text.substr(std::min(cross + 1, text.size())))};
}

std::uint64_t to_seed(const std::string& text) {
    try {
        RulesBuilder builder;
        builder.set("seed", text);
        return builder.build().seed;
    } catch (const OptionError& error) {
        throw CLI::ValidationError(std::string("--") + error.what());
    }
}

/// "light, dark or contrast".
std::string theme_list() {
    std::string list;
    for (const Theme& theme : all_themes()) {
        list += list.empty() ? "" : &theme == &all_themes().back() ? " or " : ", ";
        list += theme.key;
    }
    return list;
}

std::string to_theme(const std::string& key) {
    if (find_theme(key) == nullptr) {
        throw CLI::ValidationError("--theme must be " + theme_list());
    }
    return key;
}

}  // namespace

std::variant<Launch, ExitCode> parse_arguments(int argc, char** argv) {
    Launch launch;
    CLI::App app("Cube 2048: 2048 on a twisting cube. With no arguments, it resumes your game.",
                 "cube2048");
    app.set_version_flag("--version", "cube2048 " CUBE2048_VERSION);
    const auto option = [&](const char* name, const char* value, const std::string& help,
                            auto& field, auto convert) {
        const auto store = [&field, convert](const std::string& text) { field = convert(text); };
        return app.add_option_function<std::string>(name, store, help)->type_name(value);
    };
    CLI::Option* file = option("FILE", "", "A record to open; the file is never changed",
                               launch.file, platform::from_utf8);
    option("--seed", "N", "Start a new standard game from this seed", launch.seed, to_seed)
        ->excludes(file);
    option("--size", "WxH", "The size of the window or screenshot", launch.size, to_size);
    option("--data-dir", "DIR", "Keep games, scores and settings here", launch.data_folder,
           platform::from_utf8);
    option("--theme", "NAME", theme_list() + ", for this run", launch.theme, to_theme);
    CLI::Option* screenshot =
        option("--screenshot", "OUT.png", "Draw FILE's final position and exit; needs no display",
               launch.screenshot, platform::from_utf8);
    app.add_flag("--bench", launch.bench, "Time a fixed animation against a bare window, and exit")
        ->excludes(screenshot);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        platform::print(text.str());
        return ExitCode{0};
    } catch (const CLI::ParseError& error) {
        platform::print_error(std::string("cube2048: ") + error.what());
        platform::print_error("See cube2048 --help.");
        return ExitCode{2};
    }
    return launch;
}

}  // namespace cube2048

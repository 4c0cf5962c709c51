#include <CLI/CLI.hpp>
#include <charconv>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/platform/terminal.hpp"

namespace cube2048::cli {

void Arguments::introduce(const std::string& name, const std::string& summary) {
    app_.name(name)->description(summary);
}

void Arguments::record_file(std::string& path) {
    required("FILE", path, "A record, a link, or - for standard input");
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
    app_.add_option(name, value, help)->required()->type_name("");
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help);
}

void Arguments::number(const std::string& name, std::uint64_t& value, std::uint64_t least,
                       std::uint64_t most, const std::string& help) {
    // CLI11's own conversion would read 010 as octal and wrap -1 around.
    const auto take = [=, &value](const std::string& given) {
        const char* last = given.data() + given.size();
        const auto [end, error] = std::from_chars(given.data(), last, value);
        if (error != std::errc{} || end != last || value < least || value > most) {
            throw UsageError(name + " must be a whole number from " + std::to_string(least) +
                             " to " + std::to_string(most));
        }
    };
    const bool has_default = value >= least && value <= most;
    text(name, "N", take, has_default ? help + " (default " + std::to_string(value) + ")" : help);
}

void Arguments::text(const std::string& name, const std::string& placeholder,
                     const std::function<void(const std::string&)>& take, const std::string& help) {
    app_.add_option_function<std::string>(name, take, help)->type_name(placeholder);
}

void dispatch(std::span<const std::unique_ptr<Command>> commands, int argc, char** argv) {
    CLI::App app("Cube 2048 for terminals and bots", "cube2048-cli");
    app.set_version_flag("--version", "cube2048-cli " CUBE2048_VERSION);
    app.require_subcommand(0, 1);
    Command* chosen = nullptr;
    for (const auto& command : commands) {
        CLI::App* subcommand = app.add_subcommand();
        Arguments arguments(*subcommand);
        command->declare(arguments);
        subcommand->callback([&] { chosen = command.get(); });
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        platform::print(text.str());
        return;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (chosen == nullptr) {
        throw UsageError("name a command, such as replay or play");
    }
    chosen->run();
}

}  // namespace cube2048::cli

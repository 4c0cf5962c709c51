#include <sstream>

#include "app/desktop/bench.hpp"
#include "app/desktop/desktop_host.hpp"
#include "app/desktop/launch.hpp"
#include "app/desktop/main_loop.hpp"
#include "app/desktop/screenshot.hpp"
#include "app/platform/file.hpp"
#include "app/platform/file_storage.hpp"
#include "app/platform/output_file.hpp"
#include "app/platform/platform.hpp"
#include "app/platform/player_files.hpp"
#include "app/platform/terminal.hpp"
#include "app/tasks/fault.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

void complain_of_file(const Launch& launch, const RecordError& error) {
    platform::print_error("cube2048: " + platform::to_utf8(*launch.file) + ": " + error.what());
}

std::optional<Game> requested_game(const Launch& launch) {
    if (launch.file) {
        return platform::read_record_file(*launch.file);
    }
    return launch.seed ? std::optional(Game(Rules::standard(*launch.seed))) : std::nullopt;
}

void write_screenshot(const Launch& launch) {
    std::error_code missing;
    if (launch.file && std::filesystem::equivalent(*launch.file, *launch.screenshot, missing)) {
        throw std::runtime_error("the screenshot would replace the record itself");
    }
    const Image image = take_screenshot(requested_game(launch).value_or(Game()),
                                        launch.size.value_or(Viewport{}.size), launch.theme);
    platform::write_output_file(*launch.screenshot, image.to_png());
}

void play_in_window(const Launch& launch) {
    // A player who opened the file from a file manager sees no terminal, so the window opens
    // on their own game and tells them too.
    std::optional<Game> game;
    std::optional<store::Notice> refusal;
    try {
        game = requested_game(launch);
    } catch (const RecordError& error) {
        complain_of_file(launch, error);
        refusal = {.text = msgid("This game could not be opened."),
                   .detail = platform::to_utf8(*launch.file),
                   .error = error};
    }

    const std::filesystem::path data_folder =
        launch.data_folder ? *launch.data_folder : platform::default_data_folder();
    const std::filesystem::path placement_file = data_folder / "window.txt";
    Window window(launch.size, read_placement(placement_file));
    WindowInput input(window);
    platform::FileStorage storage(data_folder);
    DesktopHost host(window);
    const Services services = host.services(storage);
    PadMapper pads(services.tasks, data_folder);
    Application application(services, {.first = std::move(game), .theme = launch.theme});
    if (Session& session = application.session(); refusal) {
        session.messages().post_notice(
            {notice_text(session.translator(), *refusal), Tone::Warning});
    }
    MainLoop(window, input, application, &pads).run();
    if (const std::optional<Placement> placement = window.new_placement()) {
        write_placement(placement_file, *placement);
    }
}

int run(const Launch& launch, std::chrono::steady_clock::time_point start) {
    try {
        if (launch.screenshot) {
            write_screenshot(launch);
        } else if (launch.bench) {
            std::ostringstream report;
            run_bench(report, launch.size.value_or(Viewport{}.size), start);
            platform::print(report.str());
        } else {
            play_in_window(launch);
        }
        return 0;
    } catch (const RecordError& error) {
        complain_of_file(launch, error);
        return 1;
    }
}

}  // namespace
}  // namespace cube2048

int main(int argc, char** argv) {
    using namespace cube2048;
    const auto start = std::chrono::steady_clock::now();
    platform::guard_standard_streams();
    try {
        const auto parsed = parse_arguments(argc, argv);
        const auto* exit_code = std::get_if<ExitCode>(&parsed);
        return exit_code != nullptr ? exit_code->value : run(std::get<Launch>(parsed), start);
    } catch (const std::exception& error) {
        platform::report_fatal_error(std::string("cube2048: ") + fault_cause(error));
        return 1;
    }
}

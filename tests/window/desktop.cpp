#include "tests/window/desktop.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "app/platform/player_files.hpp"

namespace cube2048::test {
namespace {

Words move_to(glm::ivec2 pixel) {
    return {"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)};
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

bool eventually(const std::function<bool()>& holds) {
    const auto give_up_at = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > give_up_at) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

Desktop::Desktop()
    : server_(
          {"sh", "-c",
           R"(exec Xvfb -displayfd 3 -fbdir "$0" -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$0/display")",
           folder_.path()},
          file("server.log")) {
    const auto number = [&] {
        return exists(file("display")) ? platform::read_player_file(file("display")) : "";
    };
    if (!eventually([&] { return number().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_.output());
    }
    display_ = ":" + first_line(number());
    if (std::getenv("CUBE2048_WINDOW_MANAGER") != nullptr) {
        manage_windows();
    }
}

Desktop::~Desktop() { stop_managing(); }

/// Fluxbox can deadlock in its handler for a gentler signal.
void Desktop::stop_managing() {
    if (manager_) {
        manager_->end(SIGKILL);
    }
}

void Desktop::manage_windows(bool title_bars) {
    stop_managing();
    const std::filesystem::path settings = file("manager/.fluxbox");
    create_directories(settings);
    std::ofstream(settings / "init")
        << "session.configVersion: 13\n"
        << "session.screen0.focusModel: ClickFocus\n"
        << "session.screen0.toolbar.visible: false\n"
        << "session.screen0.defaultDeco: " << (title_bars ? "NORMAL" : "NONE") << "\n";
    std::ofstream(settings / "overlay") << "background: unset\n";
    // Its usual keys would take F11 and others for itself.
    std::ofstream(settings / "keys") << "OnDesktop Mouse2 :HideMenus\n";
    std::ofstream(settings / "apps")
        << (title_bars ? "" : "[app] (name=.*)\n[Position] (TopLeft) {0 0}\n[end]\n");
    output_of({"xprop", "-root", "-remove", "_NET_WORKAREA"});
    manager_ = spawn({"HOME=" + file("manager").string(), "fluxbox"});
    const auto is_ready = [&] {
        return output_of({"xprop", "-root", "_NET_WORKAREA"}).find('=') != std::string::npos;
    };
    if (!eventually(is_ready)) {
        throw std::runtime_error("Fluxbox did not start: " + manager_->output());
    }
}

std::string Desktop::write_game(const Game& game) const {
    std::ofstream(file("given.cube2048")) << write_record(game);
    return file("given.cube2048");
}

std::unique_ptr<Process> Desktop::spawn(const Words& command) {
    // Mesa's GLX driver leaks a little as it unloads. The app tests look for the game's own leaks.
    const Words environment{"env",
                            "-u",
                            "WAYLAND_DISPLAY",
                            "-u",
                            "LANGUAGE",
                            "LC_ALL=C",
                            "DBUS_SESSION_BUS_ADDRESS=",
                            "ALSOFT_DRIVERS=null",
                            "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0",
                            "DISPLAY=" + display_};
    return std::make_unique<Process>(environment + command, file(std::to_string(logs_++) + ".log"));
}

std::unique_ptr<Process> Desktop::launch(const Words& arguments, const Words& environment) {
    auto game = spawn(environment + Words{CUBE2048_GAME, "--data-dir", file("data")} + arguments);
    const bool opened = eventually([&] {
        window = first_line(xdotool({"search", "--all", "--onlyvisible", "--pid",
                                     std::to_string(game->id()), "--name", "Cube 2048"}));
        return !window.empty() && screen()({4, 40}) != rgb(0);
    });
    if (!opened) {
        throw std::runtime_error("the game did not open: " + game->output());
    }
    xdotool({"windowfocus", "--sync", window});
    return game;
}

std::string Desktop::output_of(const Words& command) {
    const auto tool = spawn(command);
    return tool->wait() == 0 ? tool->output() : "";
}

void Desktop::quit(Process& game) {
    keys({"Escape", "shift+Tab", "Return"});
    EXPECT_EQ(game.wait(), 0);
    EXPECT_EQ(game.output(), "");
}

void Desktop::keys(const Words& names) { xdotool(Words{"key", "--delay", "0"} + names); }

void Desktop::click(glm::vec2 pixel) {
    xdotool(move_to(pixel) + Words{"mousedown", "1", "mouseup", "1"});
}

void Desktop::drag_slowly(glm::vec2 from, glm::vec2 to) {
    Words words = move_to(from) + Words{"mousedown", "1", "sleep", "0.15"};
    for (const float share : {0.1F, 0.2F, 0.4F, 0.6F, 0.8F, 1.F}) {
        words = words + move_to(glm::mix(from, to, share)) + Words{"sleep", "0.02"};
    }
    xdotool(words + Words{"sleep", "0.1", "mouseup", "1"});
}

void Desktop::drag(glm::vec2 from, glm::vec2 to, int button) {
    xdotool(move_to(from) + Words{"mousedown", std::to_string(button)} +
            move_to(glm::mix(from, to, 0.3F)) + move_to(to) +
            Words{"mouseup", std::to_string(button)});
}

void Desktop::play_by_keys(Game& game, const std::vector<Move>& moves) {
    Words names;
    for (const Move move : moves) {
        names = names + keys_for(move, game.rules().shape);
        game.play(move);
    }
    keys(names);
}

Words Desktop::keys_for(Move move, Shape shape) {
    const auto pick = [&](std::initializer_list<const char*> keys) {
        return keys.begin()[move.is_slide() ? static_cast<int>(move.direction())
                                            : static_cast<int>(move.axis()) * 2 +
                                                  static_cast<int>(move.spin())];
    };
    if (!move.is_twist()) {
        return {move.is_slide() ? pick({"Left", "Right", "Up", "Down"})
                                : pick({"w", "s", "a", "d", "e", "q"})};
    }
    const int digit = move.axis() == Axis::X ? shape.size - move.layer() : move.layer() + 1;
    return {std::to_string(digit) + "+" + pick({"Up", "Down", "Left", "Right", "e", "q"})};
}

std::optional<Game> Desktop::saved(const std::string& name) const {
    const std::filesystem::path path = file("data") / name;
    return exists(path) ? std::optional(platform::read_record_file(path)) : std::nullopt;
}

testing::AssertionResult Desktop::saves(const Position& expected) const {
    if (eventually([&] { return saved() && saved()->position() == expected; })) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "expected " << expected.moves << " moves, and the save is:\n"
           << (saved() ? write_record(*saved()) : "missing");
}

testing::AssertionResult Desktop::shows(const Game& game, const Layout& layout,
                                        const Theme& theme) const {
    std::string wrong;
    if (eventually(
            [&] { return (wrong = misdrawn_cells(screen(), game, layout, theme)).empty(); })) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "misdrawn:" << wrong;
}

bool Desktop::looks_like(Rig& twin, Rect area) const {
    return eventually([&, wanted = twin.picture()] { return matches(wanted, area); });
}

bool Desktop::matches(const Image& wanted, Rect area) const {
    const auto pixel_at = screen();
    for (glm::ivec2 pixel = area.min; area.contains(pixel); pixel = {area.min.x, pixel.y + 1}) {
        for (; area.contains(pixel); ++pixel.x) {
            if (std::abs(pixel_at(pixel).g - wanted.at(pixel).g) > 0.25F) {
                return false;
            }
        }
    }
    return true;
}

std::function<Colour(glm::ivec2)> Desktop::screen() const {
    // An XWD file, whose last bytes are the pixels as blue, green, red and a spare.
    constexpr std::size_t stride = 1280 * 4;
    return [bytes = platform::read_player_file(file("Xvfb_screen0"))](glm::ivec2 pixel) {
        const std::size_t first = bytes.size() - (800 - pixel.y) * stride + pixel.x * 4;
        const auto channel = [&](int index) {
            return static_cast<std::uint8_t>(bytes.at(first + index));
        };
        return rgb(channel(2) << 16 | channel(1) << 8 | channel(0));
    };
}

}  // namespace cube2048::test

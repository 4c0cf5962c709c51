#include "app/desktop/bench.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <ctime>
#include <ostream>

#include "app/desktop/main_loop.hpp"
#include "app/store/platform/platform.hpp"
#include "app/store/scratch_folder.hpp"
#include "render/image.hpp"

namespace cube2048 {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int rounds = 12;
constexpr int frames_per_round = 40;
constexpr int frames_per_move = 10;
constexpr double frame_seconds = 1.0 / 60;
constexpr double rest_seconds = 3;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

/// Every cell but one is filled, as a full cube could not twist.
Game crowded_game() {
    Rules rules;
    rules.spawn = Spawn::None;
    for (int cell = 0; cell < rules.shape.cell_count(); ++cell) {
        rules.start.push_back(static_cast<Rank>(1 + cell * 5 % 14));
    }
    rules.start[rules.shape.cell({Face::Back, 1, 1}).index] = no_tile;
    rules.goal = max_set_rank;
    return Game(rules);
}

void press(Application& application, std::initializer_list<Key> keys) {
    for (const Press stroke : {Press::Down, Press::Up}) {
        for (const Key key : keys) {
            application.post(KeyEvent{key, stroke});
        }
    }
}

/// Twists of rows, columns and rings, and turns, in a fixed cycle.
void press_move(Application& application, int number) {
    const Key layer = letter_key('1') + number % 3;
    switch (number % 4) {
        case 0: return press(application, {layer, Key::Left});
        case 1: return press(application, {layer, Key::Up});
        case 2: return press(application, {layer, letter_key('E')});
        default: return press(application, {letter_key('A')});
    }
}

class Bench {
public:
    explicit Bench(glm::ivec2 size) : window_(size) { glfwSwapInterval(0); }

    void run(std::ostream& out, Clock::time_point program_start) {
        bare_frame();
        const double bare_start = milliseconds_since(program_start);
        const double bare_memory = peak_megabytes();
        Application application(folder_.path(), window_, crowded_game());
        game_frame(application);
        const double game_start = milliseconds_since(program_start);

        time_frames(application);
        const double memory = peak_megabytes();
        const int latency = frames_to_first_change(application);
        const glm::ivec2 size = window_.viewport().size;
        out << fmt::format("renderer        {}, {}x{}\n",
                           reinterpret_cast<const char*>(glGetString(GL_RENDERER)), size.x, size.y)
            << fmt::format("median frame    {:.2f} ms; bare {:.2f} ms; ratio {:.2f}\n",
                           median(game_times_), median(bare_times_),
                           median(game_times_) / median(bare_times_))
            << fmt::format("own CPU work    {:.3f} ms a frame\n", median(own_times_))
            << fmt::format("draw calls      {} for the scene, {} for the overlay\n",
                           application.stats().scene_draw_calls,
                           application.stats().overlay_draw_calls)
            << fmt::format("key to change   frame {}\n", latency)
            << fmt::format("first frame     {:.0f} ms; bare {:.0f} ms; ratio {:.2f}\n", game_start,
                           bare_start, game_start / bare_start)
            << fmt::format("peak memory     {:.0f} MB; bare {:.0f} MB\n", memory, bare_memory);
        report_rest(out, application);
        const double usual = median_frame_of_usual_window();
        out << fmt::format("usual window    bare {:.2f} ms with depth and stencil; ratio {:.2f}\n",
                           usual, median(game_times_) / usual);
    }

private:
    static double peak_megabytes() { return static_cast<double>(store::peak_memory_bytes()) / 1e6; }

    /// Finishing keeps a frame's cost from sliding into the next one's time.
    static void present(GLFWwindow* window) {
        glfwSwapBuffers(window);
        glFinish();
        glfwPollEvents();
    }

    static double time_bare_frame(GLFWwindow* window) {
        const auto start = Clock::now();
        glClearColor(0.1F, 0.1F, 0.2F, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        present(window);
        return milliseconds_since(start);
    }

    void bare_frame() { bare_times_.push_back(time_bare_frame(window_.handle())); }

    void game_frame(Application& application) {
        const auto start = Clock::now();
        advance(application);
        own_times_.push_back(milliseconds_since(start));
        application.draw();
        present(window_.handle());
        game_times_.push_back(milliseconds_since(start));
    }

    void advance(Application& application) {
        application.update(clock_ += frame_seconds, viewport_);
    }

    /// The two kinds take turns, so that both meet the same machine.
    void time_frames(Application& application) {
        for (int round = 0; round < rounds; ++round) {
            for (int frame = 0; frame < frames_per_round; ++frame) {
                bare_frame();
            }
            for (int frame = 0; frame < frames_per_round; ++frame) {
                if (frame % frames_per_move == 0) {
                    press_move(application, (round * frames_per_round + frame) / frames_per_move);
                }
                game_frame(application);
            }
        }
    }

    /// The game asks for no depth buffer. A window opened with GLFW's defaults has one to clear.
    double median_frame_of_usual_window() {
        glfwDefaultWindowHints();
        const glm::ivec2 size = viewport_.size;
        const std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> usual(
            glfwCreateWindow(size.x, size.y, "Cube 2048", nullptr, nullptr), glfwDestroyWindow);
        if (!usual) {
            throw std::runtime_error("a second window could not be opened");
        }
        glfwMakeContextCurrent(usual.get());
        glfwSwapInterval(0);
        std::vector<double> times(rounds * frames_per_round);
        std::ranges::generate(times, [&] { return time_bare_frame(usual.get()); });
        glfwMakeContextCurrent(window_.handle());
        return median(times);
    }

    int frames_to_first_change(Application& application) {
        const auto next_picture = [&] {
            advance(application);
            application.draw();
            return Image::capture(viewport_.size);
        };
        while (application.next_deadline()) {
            advance(application);
        }
        const Image before = next_picture();
        press(application, {letter_key('D')});
        int frames = 1;
        while (next_picture() == before && frames < frames_per_round) {
            ++frames;
        }
        return frames;
    }

    void report_rest(std::ostream& out, Application& application) {
        glfwSetTime(clock_);
        WindowInput input(window_);
        MainLoop loop(window_, input, application);
        loop.run(glfwGetTime() + 1);
        const std::clock_t cpu_before = std::clock();
        const int frames = loop.run(glfwGetTime() + rest_seconds);
        const double cpu_seconds = static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC;
        out << fmt::format("at rest         {} frames in {} s; {:.2f}% of a core\n", frames,
                           rest_seconds, 100 * cpu_seconds / rest_seconds);
    }

    store::ScratchFolder folder_;
    Window window_;
    Viewport viewport_ = window_.viewport();
    double clock_ = 0;
    std::vector<double> bare_times_;
    std::vector<double> game_times_;
    std::vector<double> own_times_;
};

}  // namespace

void run_bench(std::ostream& out, glm::ivec2 size, Clock::time_point program_start) {
    Bench(size).run(out, program_start);
}

}  // namespace cube2048

#include "app/desktop/bench.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <ctime>
#include <ostream>

#include "app/desktop/bench_script.hpp"
#include "app/desktop/desktop_host.hpp"
#include "app/desktop/main_loop.hpp"
#include "app/platform/file_storage.hpp"
#include "app/platform/platform.hpp"
#include "app/platform/scratch_folder.hpp"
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

double percentile(std::vector<double> samples, std::size_t percent) {
    std::ranges::sort(samples);
    return samples[samples.size() * percent / 100];
}

double median(const std::vector<double>& samples) { return percentile(samples, 50); }

class Bench {
public:
    explicit Bench(glm::ivec2 size) : window_(size) { glfwSwapInterval(0); }

    void run(std::ostream& out, Clock::time_point program_start) {
        bare_frame();
        const double bare_start = milliseconds_since(program_start);
        const double bare_memory = peak_megabytes();
        Application application(host_.services(storage_), {.first = bench_game()});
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
            << fmt::format("slow frames     95% within {:.2f} ms\n", percentile(game_times_, 95))
            << fmt::format("own CPU work    {:.3f} ms a frame\n", median(own_times_))
            << fmt::format("draw calls      at most {} for the scene, {} for the overlay\n",
                           most_scene_calls_, application.stats().overlay_draw_calls)
            << fmt::format("key to change   frame {}\n", latency)
            << fmt::format("first frame     {:.0f} ms; bare {:.0f} ms; ratio {:.2f}\n", game_start,
                           bare_start, game_start / bare_start)
            << fmt::format("peak memory     {:.0f} MB; bare {:.0f} MB\n", memory, bare_memory);
        report_parts(out, application);
        report_rest(out, application);
        const double usual = median_frame_of_usual_window();
        out << fmt::format("usual window    bare {:.2f} ms with depth and stencil; ratio {:.2f}\n",
                           usual, median(game_times_) / usual);
    }

private:
    static double peak_megabytes() {
        return static_cast<double>(platform::peak_memory_bytes()) / 1e6;
    }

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
        // The game draws only what has changed, and so only such a frame counts.
        if (!advance(application)) {
            return;
        }
        own_times_.push_back(milliseconds_since(start));
        application.draw();
        present(window_.handle());
        game_times_.push_back(milliseconds_since(start));
        most_scene_calls_ = std::max(most_scene_calls_, application.stats().scene_draw_calls);
    }

    bool advance(Application& application) {
        return application.update(clock_ += frame_seconds, viewport_);
    }

    /// The two kinds take turns, so that both meet the same machine.
    void time_frames(Application& application) {
        for (int round = 0; round < rounds; ++round) {
            for (int frame = 0; frame < frames_per_round; ++frame) {
                bare_frame();
            }
            for (int frame = 0; frame < frames_per_round; ++frame) {
                if (frame % frames_per_move == 0) {
                    press_bench_move(application,
                                     (round * frames_per_round + frame) / frames_per_move);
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
        press_bench_move(application, 0);
        int frames = 1;
        while (next_picture() == before && frames < frames_per_round) {
            ++frames;
        }
        return frames;
    }

    /// Draws one frame of a twist again and again, each time with more of its parts, and with
    /// nothing kept from the time before.
    void report_parts(std::ostream& out, Application& application) {
        Renderer renderer(/*keeps_batches=*/false);
        const auto time_of = [&](const auto& draw) {
            std::vector<double> times(3 * frames_per_round);
            for (double& time : times) {
                const auto start = Clock::now();
                draw();
                present(window_.handle());
                time = milliseconds_since(start);
            }
            return median(times);
        };
        Scene scene = application.scene();
        const double still = time_of([&] { application.draw(); });
        const double with_tiles = time_of([&] { renderer.draw(scene); });
        const double whole = time_of([&] {
            renderer.draw(scene);
            application.draw_overlay();
        });
        for (Tier& tier : scene.tiers) {
            tier.relief.clear();
        }
        const double with_pieces = time_of([&] { renderer.draw(scene); });
        scene.tiers.clear();
        scene.shadows.clear();
        const double backdrop = time_of([&] { renderer.draw(scene); });
        out << fmt::format(
            "parts           backdrop {:.2f} ms; with pieces {:.2f}; with tiles and net {:.2f}; "
            "with overlay {:.2f}\nstill scene     {:.2f} ms\n",
            backdrop, with_pieces, with_tiles, whole, still);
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

    platform::ScratchFolder folder_;
    platform::FileStorage storage_{folder_.path()};
    Window window_;
    DesktopHost host_{window_};
    Viewport viewport_ = window_.viewport();
    double clock_ = 0;
    int most_scene_calls_ = 0;
    std::vector<double> bare_times_;
    std::vector<double> game_times_;
    std::vector<double> own_times_;
};

}  // namespace

void run_bench(std::ostream& out, glm::ivec2 size, Clock::time_point program_start) {
    Bench(size).run(out, program_start);
}

}  // namespace cube2048

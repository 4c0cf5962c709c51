#include "app/desktop/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <limits>

namespace cube2048 {
namespace {

constexpr double gamepad_poll_seconds = 0.012;
constexpr double never = std::numeric_limits<double>::infinity();

}  // namespace

int MainLoop::run(std::optional<double> until) {
    int frames = 0;
    while (true) {
        frames += frame() ? 1 : 0;
        if (window_.has_quit() || glfwGetTime() >= until.value_or(never)) {
            return frames;
        }
        // After the frame, so that keys which came before the request are saved too.
        if (window_.take_close_request()) {
            application_.session().quit();
            continue;
        }
        wait(until);
    }
}

bool MainLoop::frame() {
    const double now = glfwGetTime();
    for (InputEvent& event : input_.take(now)) {
        application_.post(std::move(event));
    }
    const Viewport viewport = window_.viewport();
    const bool changed = application_.update(now, viewport);
    if (changed || application_.next_deadline() == now) {
        last_frame_at_ = now;
    }
    const bool damaged = input_.take_damage() && viewport.size.x > 0 && viewport.size.y > 0;
    if (!changed && !damaged) {
        return false;
    }
    application_.draw();
    glfwSwapBuffers(window_.handle());
    application_.stats().milliseconds = static_cast<float>((glfwGetTime() - now) * 1000);
    return true;
}

void MainLoop::wait(std::optional<double> until) {
    double deadline = std::min(application_.next_deadline().value_or(never), until.value_or(never));
    if (input_.has_gamepad()) {
        deadline = std::min(deadline, glfwGetTime() + gamepad_poll_seconds);
    }
    if (input_.has_waiting()) {
        deadline = 0;
    }
    if (deadline == never) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(std::max(deadline - glfwGetTime(), 0.0));
    }

    // Not every driver holds a swap for the refresh. A little under it leaves that to those that
    // do.
    const double earliest = last_frame_at_ + 0.94 * window_.seconds_per_refresh();
    while (glfwGetTime() < earliest) {
        glfwWaitEventsTimeout(std::max(earliest - glfwGetTime(), 0.0));
    }
}

}  // namespace cube2048

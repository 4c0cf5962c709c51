#include "app/desktop/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace cube2048 {
namespace {

constexpr double gamepad_poll_seconds = 0.012;
/// Slower, since a joystick that is there for other games is watched for the whole run.
constexpr double unmapped_poll_seconds = 0.08;
/// Mesa takes up a window's new size only after a swap, and part of the way through that frame.
constexpr int repeats_after_resize = 2;
constexpr double never = std::numeric_limits<double>::infinity();

}  // namespace

int MainLoop::run(std::optional<double> until) {
    int frames = 0;
    while (true) {
        const bool drew = frame();
        frames += drew ? 1 : 0;
        if (window_.has_quit() || glfwGetTime() >= until.value_or(never)) {
            return frames;
        }
        // After the frame, so that keys which came before the request are saved too.
        if (window_.take_close_request()) {
            application_.session().quit();
            continue;
        }
        // On Wayland a swap can read events, which GLFW then hands over and still sleeps on.
        wait(drew ? 0 : until.value_or(never));
    }
}

bool MainLoop::frame() {
    const double now = glfwGetTime();
    for (InputEvent& event : input_.take(now)) {
        application_.post(std::move(event));
    }
    if (pads_ != nullptr) {
        Session& session = application_.session();
        for (std::string& text : pads_->advance(session.translator())) {
            session.tell({std::move(text), Tone::Warning});
        }
    }
    const Viewport viewport = window_.viewport();
    const bool changed = application_.update(now, viewport);
    if (changed || application_.next_deadline() == now) {
        last_frame_at_ = now;
    }
    const bool damaged = input_.take_damage() || repeats_due_ > 0;
    if (!changed && !(damaged && viewport.size.x > 0 && viewport.size.y > 0)) {
        return false;
    }
    const bool resized = std::exchange(drawn_size_, viewport.size) != viewport.size;
    repeats_due_ = resized ? repeats_after_resize : std::max(repeats_due_ - 1, 0);
    application_.draw();
    glfwSwapBuffers(window_.handle());
    application_.stats().milliseconds = static_cast<float>((glfwGetTime() - now) * 1000);
    return true;
}

void MainLoop::wait(double until) {
    double deadline = std::min(application_.next_deadline().value_or(never), until);
    if (input_.has_gamepad()) {
        deadline = std::min(deadline, glfwGetTime() + gamepad_poll_seconds);
    } else if (pads_ != nullptr && pads_->is_watching()) {
        deadline = std::min(deadline, glfwGetTime() + unmapped_poll_seconds);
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

#include "app/desktop/monitors.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "app/desktop/native.hpp"
#include "app/desktop/placement.hpp"

namespace cube2048 {
namespace {

constexpr int usual_refresh_rate = 60;

/// The primary one is first.
std::vector<GLFWmonitor*> all_monitors() {
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    return {first, first + count};
}

float scale_of(GLFWmonitor* monitor) {
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return std::max(scale, 1.F);
}

glm::ivec2 work_area_of(GLFWmonitor* monitor) {
    glm::ivec2 size{};
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &size.x, &size.y);
    return size;
}

Rect bounds_of(GLFWmonitor* monitor) {
    glm::ivec2 corner{};
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    return {corner, mode == nullptr ? corner : corner + glm::ivec2(mode->width, mode->height)};
}

Rect bounds_of(GLFWwindow* window) {
    glm::ivec2 corner{};
    glm::ivec2 size{};
    glfwGetWindowPos(window, &corner.x, &corner.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    return {corner, corner + size};
}

/// Wayland counts a monitor in pixels and a window in scaled units. It says nothing of panels and
/// title bars, nor on which monitor a window will open.
glm::ivec2 room_on_wayland(const std::vector<GLFWmonitor*>& monitors) {
    constexpr float share_without_panels = 0.88F;
    glm::vec2 room(INFINITY);
    for (GLFWmonitor* monitor : monitors) {
        room = glm::min(room, glm::vec2(work_area_of(monitor)) / scale_of(monitor));
    }
    return room * share_without_panels;
}

}  // namespace

glm::ivec2 room_for_a_window() {
    const std::vector<GLFWmonitor*> monitors = all_monitors();
    if (monitors.empty()) {
        return {};
    }
    return native::is_wayland() ? room_on_wayland(monitors) : work_area_of(monitors.front());
}

std::vector<GLFWmonitor*> monitors_of(GLFWwindow* window) {
    if (GLFWmonitor* filled = glfwGetWindowMonitor(window)) {
        return {filled};
    }
    std::vector<GLFWmonitor*> monitors = all_monitors();
    if (monitors.size() < 2) {
        return monitors;
    }
    if (native::is_wayland()) {
        // A window takes its monitor's scale, which a monitor reports rounded up.
        float scale = 1;
        glfwGetWindowContentScale(window, &scale, nullptr);
        const auto differs = [&](GLFWmonitor* each) { return scale_of(each) != std::ceil(scale); };
        if (!std::ranges::all_of(monitors, differs)) {
            std::erase_if(monitors, differs);
        }
        return monitors;
    }
    std::vector<Rect> bounds(monitors.size());
    std::ranges::transform(monitors, bounds.begin(),
                           [](GLFWmonitor* each) { return bounds_of(each); });
    return {monitors[monitor_showing(bounds_of(window), bounds)]};
}

glm::ivec2 fit_with_frame(GLFWwindow* window, glm::ivec2 size) {
    const std::vector<GLFWmonitor*> monitors = monitors_of(window);
    // Asked about a window that does not show yet, GLFW waits for ever for Fluxbox's answer.
    if (native::is_wayland() || monitors.empty() ||
        glfwGetWindowAttrib(window, GLFW_VISIBLE) == GLFW_FALSE) {
        return size;
    }
    glm::ivec2 before{};
    glm::ivec2 after{};
    glm::ivec2 corner{};
    glm::ivec2 room{};
    glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
    glfwGetMonitorWorkarea(monitors[0], &corner.x, &corner.y, &room.x, &room.y);
    room -= before + after;
    const glm::ivec2 fitted = first_placement(Placement{size}, room).size;
    if (fitted != size) {
        corner += before + (room - fitted) / 2;
        glfwSetWindowSize(window, fitted.x, fitted.y);
        glfwSetWindowPos(window, corner.x, corner.y);
    }
    return fitted;
}

int refresh_rate_of(GLFWwindow* window) {
    int fastest = 0;
    for (GLFWmonitor* monitor : monitors_of(window)) {
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) {
            fastest = std::max(fastest, mode->refreshRate);
        }
    }
    return fastest > 0 ? fastest : usual_refresh_rate;
}

}  // namespace cube2048

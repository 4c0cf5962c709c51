#include "app/desktop/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <glm/common.hpp>
#include <span>
#include <stdexcept>

#include "app/platform/platform.hpp"
#include "render/rect.hpp"

namespace cube2048 {
namespace {

std::runtime_error glfw_failure(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return std::runtime_error(cause == nullptr ? what : what + " (" + cause + ")");
}

glm::ivec2 default_size() {
    glm::vec2 size = Viewport{}.size;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glm::ivec2 room;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        // On a tall screen the window grows with it; on a small one it must still fit.
        size *= glm::max(static_cast<float>(room.y) / 1200, 1.F);
        size = room.x > 0 && room.y > 0 ? glm::min(size, glm::vec2(room)) : size;
    }
    return size;
}

/// The monitor under the middle of the window. Null if there are no monitors.
GLFWmonitor* monitor_of(GLFWwindow* window) {
    glm::ivec2 corner;
    glm::ivec2 size;
    glfwGetWindowPos(window, &corner.x, &corner.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glm::ivec2 origin;
        glm::ivec2 room;
        glfwGetMonitorWorkarea(monitor, &origin.x, &origin.y, &room.x, &room.y);
        if (Rect{origin, origin + room}.contains(corner + size / 2)) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

const GLFWvidmode* mode_of(GLFWmonitor* monitor) {
    return monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
}

}  // namespace

Window::Glfw::Glfw() {
    platform::bypass_input_method();
    platform::quieten_sound_libraries();
    if (glfwInit() == GLFW_FALSE) {
        throw glfw_failure("no display could be opened");
    }
}

Window::Glfw::~Glfw() { glfwTerminate(); }

void Window::Destroyer::operator()(GLFWwindow* window) const { glfwDestroyWindow(window); }

Window::Window(std::optional<glm::ivec2> size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "cube2048");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "cube2048");
    windowed_size_ = size ? *size : default_size();
    handle_.reset(
        glfwCreateWindow(windowed_size_.x, windowed_size_.y, "Cube 2048", nullptr, nullptr));
    if (!handle_) {
        throw glfw_failure("OpenGL 3.3 is needed, and this graphics driver does not offer it");
    }
    glfwMakeContextCurrent(handle());
    if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        throw std::runtime_error("the OpenGL 3.3 functions could not be loaded");
    }
    glfwSwapInterval(1);
    if (const GLFWvidmode* mode = mode_of(monitor_of(handle()));
        mode != nullptr && mode->refreshRate > 0) {
        seconds_per_refresh_ = 1.0 / mode->refreshRate;
    }
}

Viewport Window::viewport() const {
    glm::ivec2 size;
    float scale = 1;
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    const bool minimised = glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE;
    return {minimised ? glm::vec2(0) : glm::vec2(size), scale > 0 ? scale : 1};
}

void Window::wake() { glfwPostEmptyEvent(); }

bool Window::take_close_request() const {
    const bool asked = glfwWindowShouldClose(handle_.get()) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_.get(), GLFW_FALSE);
    return asked;
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == (glfwGetWindowMonitor(handle()) != nullptr)) {
        return;
    }
    if (!fullscreen) {
        glfwSetWindowMonitor(handle(), nullptr, windowed_corner_.x, windowed_corner_.y,
                             windowed_size_.x, windowed_size_.y, GLFW_DONT_CARE);
        return;
    }
    GLFWmonitor* monitor = monitor_of(handle());
    if (const GLFWvidmode* mode = mode_of(monitor)) {
        glfwGetWindowPos(handle(), &windowed_corner_.x, &windowed_corner_.y);
        glfwGetWindowSize(handle(), &windowed_size_.x, &windowed_size_.y);
        glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

std::optional<std::string> Window::key_legend(Key key) {
    const char* name = glfwGetKeyScancode(static_cast<int>(key)) > 0
                           ? glfwGetKeyName(static_cast<int>(key), 0)
                           : nullptr;
    if (name == nullptr) {
        return std::nullopt;
    }
    std::string legend = name;
    if (legend.size() == 1 && legend[0] >= 'a' && legend[0] <= 'z') {
        legend[0] = static_cast<char>(legend[0] - 'a' + 'A');
    }
    return legend;
}

}  // namespace cube2048

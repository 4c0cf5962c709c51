// Windows and macOS give a context only with a window, so this one stays hidden.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdexcept>

#include "app/desktop/offscreen.hpp"

namespace cube2048 {

Offscreen::Context::Context() {
    // In a macOS bundle GLFW would change the folder that relative paths start from.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) {
        throw std::runtime_error("no display could be opened");
    }
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(1, 1, "Cube 2048", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    if (window == nullptr || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        glfwTerminate();
        throw std::runtime_error(
            "OpenGL 3.3 is needed, and this graphics driver does not offer it");
    }
    handle_ = window;
}

Offscreen::Context::~Context() { glfwDestroyWindow(static_cast<GLFWwindow*>(handle_)); }

}  // namespace cube2048

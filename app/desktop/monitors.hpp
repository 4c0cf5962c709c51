#pragma once

#include <glm/vec2.hpp>
#include <vector>

struct GLFWmonitor;
struct GLFWwindow;

namespace cube2048 {

/// The space for a new window, frame included. Zero if it is unknown.
glm::ivec2 room_for_a_window();

/// Shrinks a window that has just been shown until its frame fits its monitor too, and brings its
/// title bar into reach. Returns its size.
glm::ivec2 fit_with_frame(GLFWwindow* window, glm::ivec2 size);

/// The monitor that shows most of the window. Wayland does not say where a window is, so there
/// it is each monitor that could be the one. Empty if there are no monitors.
std::vector<GLFWmonitor*> monitors_of(GLFWwindow* window);

/// Of the window's monitor, or of the fastest that it could be on.
int refresh_rate_of(GLFWwindow* window);

}  // namespace cube2048

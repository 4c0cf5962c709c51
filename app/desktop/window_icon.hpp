#pragma once

struct GLFWwindow;

namespace cube2048 {

/// For the title bar and the task bar. Wayland and macOS take theirs from the installed files.
void set_window_icon(GLFWwindow* window);

}  // namespace cube2048

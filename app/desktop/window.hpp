#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "app/play/input/key.hpp"
#include "app/play/stage/layout.hpp"

struct GLFWwindow;

namespace cube2048 {

/// A GLFW window with a current OpenGL 3.3 context.
/// Use it on the main thread. One may exist at a time.
class Window {
public:
    /// With no size, it takes one that suits the screen. Throws std::runtime_error.
    explicit Window(std::optional<glm::ivec2> size);

    GLFWwindow* handle() const { return handle_.get(); }
    /// With no size while the window is minimised.
    Viewport viewport() const;
    double seconds_per_refresh() const { return seconds_per_refresh_; }

    /// Ends the main loop's wait. Any thread may call it.
    static void wake();
    /// Whether the player has asked to close the window, since the last call.
    bool take_close_request() const;
    void quit() { has_quit_ = true; }
    bool has_quit() const { return has_quit_; }
    void set_fullscreen(bool fullscreen);
    /// What the player's layout prints on a key, if it prints anything.
    std::optional<std::string> key_legend(Key key);

private:
    struct Glfw {
        Glfw();
        ~Glfw();
        Glfw(const Glfw&) = delete;
        Glfw& operator=(const Glfw&) = delete;
    };
    struct Destroyer {
        void operator()(GLFWwindow* window) const;
    };

    Glfw glfw_;
    std::unique_ptr<GLFWwindow, Destroyer> handle_;
    bool has_quit_ = false;
    double seconds_per_refresh_ = 1.0 / 60;
    /// Where the window goes back to from full screen.
    glm::ivec2 windowed_corner_;
    glm::ivec2 windowed_size_;
};

}  // namespace cube2048

#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "app/desktop/placement.hpp"
#include "app/play/input/key.hpp"
#include "app/play/stage/layout.hpp"

struct GLFWwindow;

namespace cube2048 {

/// A GLFW window with a current OpenGL 3.3 context.
/// Use it on the main thread. One may exist at a time.
class Window {
public:
    /// With no size, it opens as it was left, or else to suit the screen. Throws
    /// std::runtime_error.
    explicit Window(std::optional<glm::ivec2> size,
                    const std::optional<Placement>& remembered = {});

    GLFWwindow* handle() const { return handle_.get(); }
    /// With no size while the window is minimised.
    Viewport viewport() const;
    /// It follows the window from one monitor to another within a second.
    double seconds_per_refresh();
    /// How to open next time. Nothing if that is how it opened this time.
    std::optional<Placement> new_placement() const;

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

    void fill_monitor();
    void leave_monitor();
    Placement placement() const;

    Glfw glfw_;
    std::unique_ptr<GLFWwindow, Destroyer> handle_;
    bool has_quit_ = false;
    bool knows_layout_ = false;
    double seconds_per_refresh_ = 0;
    double refresh_read_at_ = -1;
    Placement opened_as_;
    /// While it is full screen, what the window goes back to.
    std::optional<Placement> windowed_;
    glm::ivec2 windowed_corner_{};
};

}  // namespace cube2048

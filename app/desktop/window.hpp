#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>

#include "app/audio/audio.hpp"
#include "app/play/stage/layout.hpp"
#include "app/session/host.hpp"

struct GLFWwindow;

namespace cube2048 {

/// A GLFW window with a current OpenGL 3.3 context, and the desktop around it.
/// Use it on the main thread. One may exist at a time.
class Window : public Host {
public:
    /// With no size, it takes one that suits the screen. Throws std::runtime_error.
    explicit Window(std::optional<glm::ivec2> size);

    GLFWwindow* handle() const { return handle_.get(); }
    /// With no size while the window is minimised.
    Viewport viewport() const;
    double seconds_per_refresh() const { return seconds_per_refresh_; }

    void wake() override;
    void quit() override;
    void set_fullscreen(bool fullscreen) override;
    std::string clipboard() override;
    void set_clipboard(const std::string& text) override;
    std::optional<std::string> key_legend(Key key) override;
    void play_sound(audio::Effect effect, Rank rank) override { audio_.play(effect, rank); }
    void set_mix(audio::Mix mix) override { audio_.set_mix(mix); }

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
    audio::Audio audio_;
    double seconds_per_refresh_ = 1.0 / 60;
    /// Where the window goes back to from full screen.
    glm::ivec2 windowed_corner_;
    glm::ivec2 windowed_size_;
};

}  // namespace cube2048

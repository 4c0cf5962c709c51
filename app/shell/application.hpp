#pragma once

#include <deque>
#include <filesystem>
#include <optional>

#include "app/shell/input_router.hpp"
#include "render/renderer.hpp"

namespace cube2048 {

/// The whole game, given a host and a current OpenGL context. It knows nothing of windows.
class Application {
public:
    Application(const std::filesystem::path& data_folder, Host& host,
                std::optional<Game> first = {});

    Session& session() { return session_; }
    const Layout& layout() const { return layout_; }
    const Overlay& overlay() const { return overlay_; }
    const Scene& scene() const { return scene_; }
    FrameStats& stats() { return stats_; }

    void post(InputEvent event) { events_.push_back(std::move(event)); }

    /// Applies all input and moves time on. True if there is a new frame for `draw`.
    bool update(double now, Viewport viewport);
    void draw();

    /// When `update` is next needed, if no input comes and nothing wakes the host.
    std::optional<double> next_deadline() const;

private:
    void fit_layout();

    Session session_;
    Viewport viewport_{.size = {}};
    Layout layout_;
    Renderer renderer_;
    Overlay overlay_;
    InputRouter router_;
    std::deque<InputEvent> events_;
    Scene scene_;
    FrameStats stats_;
    double last_update_ = 0;
    bool was_moving_ = false;
    bool was_visible_ = false;
};

}  // namespace cube2048

#include "app/shell/application.hpp"

#include <utility>

#include "app/play/paint/scene_painter.hpp"

namespace cube2048 {
namespace {

/// Motion starts this far in, so that the first frame after a key already shows it.
constexpr float first_step_seconds = 1.F / 60;

}  // namespace

Application::Application(const std::filesystem::path& data_folder, Host& host,
                         std::optional<Game> first)
    : session_(data_folder, host, std::move(first)),
      overlay_(session_, layout_),
      router_(session_, overlay_, layout_) {}

void Application::fit_layout() {
    const store::Settings& settings = session_.preferences.settings();
    layout_ = lay_out(viewport_, session_.stage.shape(),
                      {settings.ui_scale, settings.show_net, !session_.is_playing()});
}

bool Application::update(double now, Viewport viewport) {
    // A minimised window has no size. The game goes on in the size that it had.
    const bool visible = viewport.size.x >= 1 && viewport.size.y >= 1;
    if (!visible) {
        viewport = viewport_.size.x >= 1 ? viewport_ : Viewport{};
    }
    bool changed = std::exchange(viewport_, viewport) != viewport;
    changed = std::exchange(was_visible_, visible) != visible || changed;
    const auto elapsed = static_cast<float>(now - std::exchange(last_update_, now));

    changed = session_.advance(now) || changed;
    router_.drop_stale_drag();
    fit_layout();
    while (!events_.empty() && !session_.coaching.owes_a_move()) {
        router_.route(events_.front());
        events_.pop_front();
        session_.advance(now);
        fit_layout();
        changed = true;
    }
    if (session_.stage.is_moving()) {
        session_.stage.advance(was_moving_ ? elapsed : first_step_seconds);
        // Coming to rest may be what a card was waiting for.
        session_.advance(now);
        changed = true;
    }
    was_moving_ = session_.stage.is_moving();
    if (!visible || !(changed || overlay_.is_stale())) {
        return false;
    }
    overlay_.prepare(stats_);
    fit_layout();
    scene_ = paint_scene(session_.stage, layout_, session_.preferences.theme());
    return true;
}

void Application::draw() {
    stats_.scene_draw_calls = renderer_.draw(scene_);
    stats_.overlay_draw_calls = overlay_.draw();
}

std::optional<double> Application::next_deadline() const {
    return session_.stage.is_moving() ? std::optional(last_update_) : session_.next_deadline();
}

}  // namespace cube2048

#pragma once

#include "app/ui/panels/panel.hpp"

namespace cube2048 {

/// An open screen: its panel, with a title, a close button and scrolling, over the dimmed game.
class PanelFrame {
public:
    PanelFrame(Session& session, Screen screen);

    Screen screen() const { return screen_; }
    Panel& panel() { return *panel_; }
    double opened_at() const { return opened_at_; }

    void draw(Ui& ui);
    /// By about two rows for each step.
    void scroll(int steps) { scroll_steps_ += steps; }

private:
    void draw_content(Ui& ui, Rect room);

    Screen screen_;
    std::unique_ptr<Panel> panel_;
    double opened_at_;
    /// As the last pass measured it.
    float content_height_ = 0;
    int scroll_steps_ = 0;
};

}  // namespace cube2048

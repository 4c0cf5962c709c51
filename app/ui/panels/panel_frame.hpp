#pragma once

#include "app/ui/panels/panel.hpp"

namespace cube2048 {

/// An open screen: its panel, with a title, a close button and scrolling. It lies over the dimmed
/// game, unless it is a result, which stands beside the board.
class PanelFrame {
public:
    PanelFrame(Session& session, Screen screen);

    Screen screen() const { return screen_; }
    Panel& panel() { return *panel_; }
    double opened_at() const { return opened_at_; }

    void draw(Ui& ui);
    float content_height() const { return content_height_; }
    bool overflows() const { return most_scroll_ > 2; }
    /// In pixels. False if the list is at that end already.
    bool scroll(float by);

private:
    Rect place(const Ui& ui, float chrome_height) const;
    void draw_content(Ui& ui, Rect room);

    Screen screen_;
    std::unique_ptr<Panel> panel_;
    double opened_at_;
    // As the last pass found them.
    float content_height_ = 0;
    float most_scroll_ = 0;
    float scrolled_ = 0;
    std::optional<float> scroll_to_ = 0;
};

}  // namespace cube2048

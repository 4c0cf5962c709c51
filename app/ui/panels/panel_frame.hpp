#pragma once

#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/panel_motion.hpp"

namespace cube2048 {

/// An open screen: its panel, with a title, a close button and scrolling.
class PanelFrame {
public:
    PanelFrame(Screens::Entry entry, std::unique_ptr<Panel> panel, double now);

    Screens::Entry entry() const { return entry_; }
    Panel& panel() const { return *panel_; }
    double opened_at() const { return opened_at_; }

    /// Starts it on its way in. `is_back` if the player has closed what covered it.
    void enter(const Layout& layout, bool is_back, bool brings_veil);
    /// How it would leave the game in view, from where it was last drawn.
    std::optional<Departure> departure() const;
    void advance(float seconds);
    bool is_moving() const { return motion_.is_moving() || panel_->is_moving(); }
    void draw(Ui& ui);
    float content_height() const { return content_height_; }
    bool overflows() const { return most_scroll_ > 2; }
    /// In pixels. False if the list is at that end already.
    bool scroll(float by);

private:
    bool stands_beside_board(const Ui& ui) const;
    Rect frame_rect(const Ui& ui, float chrome_height) const;
    void draw_framed(Ui& ui);
    void draw_content(Ui& ui, Rect room);

    Screens::Entry entry_;
    std::unique_ptr<Panel> panel_;
    double opened_at_;
    PanelMotion motion_;
    // As the last pass found them.
    Rect card_;
    float content_height_ = 0;
    float most_scroll_ = 0;
    float scrolled_ = 0;
    std::optional<float> scroll_to_ = 0;
};

}  // namespace cube2048

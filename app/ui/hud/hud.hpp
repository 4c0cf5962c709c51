#pragma once

#include "app/ui/kit/ui.hpp"

/// What surrounds the board during play.
namespace cube2048 {

struct FrameStats {
    /// From the start of drawing to the end of the swap.
    float milliseconds = 0;
    int scene_draw_calls = 0;
    int overlay_draw_calls = 0;
};

void draw_header(Ui& ui);
void draw_net_key(Ui& ui);
void draw_status_line(Ui& ui);
void draw_notice(Ui& ui);
void draw_debug_panel(Ui& ui, const FrameStats& stats);

// One of these fills the footer.
void draw_toolbar(Ui& ui);
void draw_tutorial_bar(Ui& ui, const Tutorial& tutorial);
void draw_drill_bar(Ui& ui, const Drilling& drill);
void draw_viewer_bar(Ui& ui, const Viewer& viewer);

}  // namespace cube2048

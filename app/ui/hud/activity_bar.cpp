#include <array>

#include "app/ui/hud/hud.hpp"

namespace cube2048 {

namespace {

template <typename Kind, void (*Draw)(Ui&, const Kind&)>
void bar_of(Ui& ui) {
    if (const auto* activity = dynamic_cast<const Kind*>(&ui.session.activity())) {
        Draw(ui, *activity);
    }
}

constexpr std::array activity_bars{
    bar_of<Playing, draw_toolbar>,
    bar_of<Watching, draw_viewer_bar>,
    bar_of<Tutoring, draw_tutorial_bar>,
    bar_of<Drilling, draw_drill_bar>,
};

}  // namespace

void draw_activity_bar(Ui& ui) {
    for (const auto draw_if_running : activity_bars) {
        draw_if_running(ui);
    }
}

}  // namespace cube2048

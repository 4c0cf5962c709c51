#include "app/ui/panels/panel_motion.hpp"

#include <algorithm>

#include "app/play/stage/easing.hpp"

namespace cube2048 {

void PanelMotion::advance(float seconds) {
    constexpr float duration = 0.24F;
    time = std::min(time + seconds / duration, 1.F);
}

glm::vec2 PanelMotion::offset() const { return glm::round(from * (1 - ease_out(time))); }

float PanelMotion::opacity() const { return ease_out(phase(time, 0, 0.5F)); }

void Departure::draw(const Ui& ui) const {
    const float left = 1 - ease_out(motion.time);
    if (motion.brings_veil) {
        draw_veil(ui, left);
    }
    const glm::vec2 gone = motion.from - motion.offset();
    draw_card(ui, {card.min + gone, card.max + gone}, left);
}

void draw_veil(const Ui& ui, float opacity) {
    ui.pen.fill({{0, 0}, ui.layout.size}, ui.theme.veil.faded(opacity));
}

void draw_card(const Ui& ui, Rect card, float opacity) {
    const float rounding = ui.px(24);
    // A sheet runs on past the foot of the window.
    card.max.y = card.max.y < ui.layout.safe.max.y ? card.max.y : ui.layout.size.y + rounding;
    const glm::vec2 drop(0, ui.px(4));
    ui.pen.fill({card.min + drop, card.max + drop}, ui.theme.shadow.faded(0.45F * opacity),
                rounding);
    ui.pen.fill(card, ui.theme.panel.faded(opacity), rounding);
    ui.pen.outline(card, ui.theme.control.faded(opacity), rounding, ui.px(1));
}

}  // namespace cube2048

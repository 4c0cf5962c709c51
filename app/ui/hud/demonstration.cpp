#include <glm/geometric.hpp>

#include "app/play/stage/easing.hpp"
#include "app/play/stage/hint_path.hpp"
#include "app/play/stage/picking.hpp"
#include "app/ui/access/move_words.hpp"
#include "app/ui/hud/hud.hpp"

namespace cube2048 {
namespace {

// In each round the hand presses, travels, lifts and fades.
constexpr float press_at = 0.14F;
constexpr float set_off_at = 0.26F;
constexpr float lift_at = 0.74F;

float share_between(float phase, float from, float to) {
    return std::clamp((phase - from) / (to - from), 0.F, 1.F);
}

void draw_finger(const Ui& ui, glm::vec2 tip, float size) {
    const auto bone = [&](glm::vec2 from, glm::vec2 to, float radius, Colour colour) {
        const glm::vec2 one = tip + from * ui.px(1);
        const glm::vec2 other = tip + to * ui.px(1);
        ui.pen.disc(one, ui.px(radius), colour);
        ui.pen.disc(other, ui.px(radius), colour);
        ui.pen.line({one, other}, colour, ui.px(2 * radius));
    };
    // Its parts overlap, so it shrinks away where a pointer would fade.
    for (const auto& [rim, colour] :
         {std::pair{1.6F, Colour{0.1F, 0.1F, 0.14F}}, {0.F, Colour{1, 1, 1}}}) {
        bone({0, 3}, glm::vec2(5, 30) * size, 5.5F * size + rim, colour);
        bone(glm::vec2(15, 23) * size, glm::vec2(16, 34) * size, 5.5F * size + rim, colour);
        bone(glm::vec2(24, 25) * size, glm::vec2(24, 38) * size, 5 * size + rim, colour);
        bone(glm::vec2(-7, 31) * size, glm::vec2(6, 44) * size, 5 * size + rim, colour);
        bone(glm::vec2(14, 39) * size, glm::vec2(15, 41) * size, 13 * size + rim, colour);
    }
}

void draw_pointer(const Ui& ui, glm::vec2 tip, float opacity) {
    const auto at = [&](float x, float y) { return tip + glm::vec2(x, y) * ui.px(1.5F); };
    const Colour white = Colour{1, 1, 1}.faded(opacity);
    ui.pen.polygon({at(0, 0), at(13, 13), at(7, 13), at(4.5F, 14), at(0, 18)}, white);
    ui.pen.polygon({at(4.5F, 14), at(7, 13), at(10, 20), at(7.5F, 21)}, white);
    ui.pen.line({at(0, 0), at(13, 13), at(7.5F, 13), at(10.5F, 20), at(7.5F, 21.5F),
                 at(4.5F, 14.5F), at(0, 18), at(0, 0)},
                Colour{0.1F, 0.1F, 0.14F}.faded(opacity), ui.px(1.6F));
}

void draw_hand(const Ui& ui, glm::vec2 from, glm::vec2 to, float phase) {
    const glm::vec2 tip = glm::mix(from, to, ease_out(share_between(phase, set_off_at, lift_at)));
    if (phase > press_at && phase < lift_at) {
        const float ripple = share_between(phase, press_at, set_off_at);
        ui.pen.disc(tip, ui.px(8 + 10 * ripple), ui.theme.accent.faded(0.55F));
    }
    const float opacity = 1 - share_between(phase, 0.86F, 1);
    ui.session.preferences().device() == Device::Touch ? draw_finger(ui, tip, opacity)
                                                       : draw_pointer(ui, tip, opacity);
}

/// They go down one after the other, and come up together.
void draw_keys(const Ui& ui, const std::vector<std::string>& keys, float phase) {
    const float side = ui.px(46);
    const auto width_of = [&](const std::string& key) {
        return std::max(side, ui.pen.measure(key, Type::Heading).x + ui.px(24));
    };
    float width = -ui.gap();
    for (const std::string& key : keys) {
        width += width_of(key) + ui.gap();
    }
    Rect row = Rect::around(ui.layout.board_centre + glm::vec2(0, 1.3F * ui.layout.board_unit),
                            {width, side});
    for (float down_at = press_at; const std::string& key : keys) {
        const bool is_down = phase > down_at && phase < lift_at;
        const Rect foot = cut_left(row, width_of(key), ui.gap());
        const glm::vec2 rise(0, ui.px(is_down ? 1 : 6));
        const Rect cap{foot.min - rise, foot.max - rise};
        ui.pen.fill(inset(foot, -ui.px(2)), ui.theme.fittings.seam, ui.px(10));
        ui.pen.fill(foot, ui.theme.muted_text, ui.px(8));
        ui.pen.fill(cap, is_down ? ui.theme.accent : ui.theme.text, ui.px(8));
        ui.pen.text(cap, key, Type::Heading, is_down ? ui.theme.on_accent : ui.theme.panel,
                    Align::Centre);
        down_at += 0.28F;
    }
}

}  // namespace

void draw_demonstration(Ui& ui) {
    const Stage& stage = ui.session.stage();
    const Attention& attention = stage.attention;
    if (!attention.demonstration || attention.aim || attention.cursor || stage.pose().layer ||
        stage.orientation().is_dragged()) {
        return;
    }
    const access::Outline::Decoration decoration(ui.outline);
    const Preferences& preferences = ui.session.preferences();
    const float phase = stage.demonstration_phase();
    if (preferences.uses_keys()) {
        draw_keys(ui,
                  attention.suggestion
                      ? access::first_keys(preferences, *attention.suggestion, stage.shape())
                      : std::vector{preferences.carry_label()},
                  phase);
    } else if (const std::optional<Cell> tap = attention.demonstration->tap) {
        if (const auto views = cell_views(stage, ui.layout, *tap); !views.empty()) {
            // Below the number, which the hand would hide.
            const glm::vec2 spot =
                views.front().pixel() +
                glm::vec2(0, 0.45F * glm::distance(views.front().pixel(),
                                                   views.front().moved({0, 1}).pixel()));
            draw_hand(ui, spot, spot, phase);
        }
    } else if (const auto path = hint_path(stage, ui.layout, attention.suggestion.value())) {
        draw_hand(ui, path->start(), path->end(), phase);
    }
}

}  // namespace cube2048

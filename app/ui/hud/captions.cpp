#include <algorithm>

#include "app/session/status_line.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/icons.hpp"

namespace cube2048 {
namespace {

Colour tone_colour(const Theme& theme, Tone tone) {
    return tone == Tone::Warning  ? theme.danger
           : tone == Tone::Advice ? theme.accent
                                  : theme.muted_text;
}

}  // namespace

void draw_status_line(Ui& ui) {
    const std::optional<Message> message = status_line(ui.session);
    if (!message) {
        return;
    }
    const Rect room = ui.layout.message;
    const Colour colour = tone_colour(ui.theme, message->tone);
    const float width = ui.pen.measure(message->text, Type::Body).x;
    ui.footprint.status = narrowed(room, width);
    if (ui.session.stage().zoom() > 1) {
        ui.pen.fill(narrowed(room, width + ui.px(28)), ui.theme.panel, ui.rounding());
    }
    if (width * 0.88F <= room.size().x) {
        ui.pen.text(room, message->text, Type::Body, colour, Align::Centre);
        return;
    }
    const glm::vec2 size = ui.pen.measure(message->text, Type::Caption, room.size().x);
    ui.pen.paragraph(Rect::around(room.centre(), size + 1.F), message->text, Type::Caption, colour);
}

void draw_notice(Ui& ui) {
    const Message* notice = ui.session.messages().current_notice();
    if (notice == nullptr) {
        return;
    }
    const Pen pen = ui.pen.on(ImGui::GetForegroundDrawList());
    const glm::vec2 frame(ui.px(58), ui.px(24));
    const float width = std::min(ui.px(440), ui.layout.safe.size().x - ui.px(12)) - frame.x;
    const glm::vec2 text_size = pen.measure(notice->text, Type::Body, width) + 1.F;
    const glm::vec2 size = text_size + frame;
    // It covers the game's name, which is the least loss. Panels keep below it.
    const glm::vec2 corner = ui.layout.safe.min + ui.px(6);
    const Rect card{corner, corner + size};
    ui.footprint.notice = card;

    pen.fill(card, ui.theme.panel, ui.rounding());
    pen.outline(card, tone_colour(ui.theme, notice->tone), ui.rounding(), ui.px(1.5F));
    Rect content = inset(card, {ui.px(16), ui.px(12)});
    pen.paragraph(cut_left(content, text_size.x, ui.px(14)), notice->text, Type::Body,
                  ui.theme.text);
    draw_icon(pen, Icon::Close, cut_top(content, ui.px(18)).centre(), ui.px(6),
              ui.theme.muted_text);
}

}  // namespace cube2048

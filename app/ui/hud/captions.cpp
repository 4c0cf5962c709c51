#include <algorithm>

#include "app/session/session.hpp"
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
    const std::optional<Message> message = ui.session.status();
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
    const float wrap = std::min(room.size().x - ui.px(8), ui.px(900));
    const bool is_wide =
        ui.pen.measure(message->text, Type::Body, wrap).y <= room.size().y + ui.px(6);
    const Type type = is_wide ? Type::Body : Type::Caption;
    Rect text = Rect::around(room.centre(), ui.pen.measure(message->text, type, wrap) + 1.F);
    if (const float excess = text.max.y - room.max.y; excess > ui.px(4)) {
        // Rather over the edge of the board than cut short.
        text = {text.min - glm::vec2(0, excess), text.max - glm::vec2(0, excess)};
        ui.pen.fill(inset(text, -ui.px(3)), ui.theme.panel.faded(0.92F), ui.px(6));
    }
    ui.footprint.status = text;
    ui.pen.paragraph(text, message->text, type, colour);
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

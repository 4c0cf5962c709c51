#include "app/ui/hud/hud.hpp"

namespace cube2048 {
namespace {

/// Writes one line of the key, and returns the square for its mark.
Rect key_line(const Ui& ui, Rect& room, const std::string& text) {
    Rect line = cut_top(room, ui.px(22));
    const glm::vec2 mark = cut_left(line, ui.px(16), ui.gap()).centre();
    ui.pen.text(line, text, Type::Caption, ui.theme.muted_text);
    return Rect::around(mark, glm::vec2(ui.px(16)));
}

}  // namespace

/// A key to the net's marks, in a corner that the net leaves empty.
void draw_net_key(Ui& ui) {
    const Layout& layout = ui.layout;
    const Stage& stage = ui.session.stage();
    const float side = layout.net_face_side();
    const float top = layout.net.min.y + (layout.net_folded ? 0.5F : 2.5F) * side - ui.px(33);
    Rect room{{layout.net.min.x + 2 * side + ui.px(12), top}, layout.net.max};
    if (room.size().x < ui.px(150) || stage.shattering() || stage.moments().triumph) {
        return;
    }
    const access::Outline::Decoration decoration(ui.outline);
    const Theme& theme = ui.theme;
    const Rect badge = key_line(ui, room, ui.tr("Merges in one slide"));
    ui.pen.disc(badge.centre(), ui.px(8), theme.good);
    ui.pen.text(badge, "2", Type::Caption, theme.panel, Align::Centre);

    const Rect ringed = key_line(ui, room, ui.tr("Can merge"));
    ui.pen.fill(ringed, theme.good, ui.px(5));
    ui.pen.fill(inset(ringed, ui.px(2.5F)), theme.core, ui.px(3));
    ui.pen.fill(inset(ringed, ui.px(3.5F)), theme.tile(2).fill, ui.px(2));

    const Rect newest = inset(key_line(ui, room, ui.tr("Newest tile")), ui.px(1));
    ui.pen.fill(newest, theme.tile(2).fill, ui.px(3));
    ui.pen.disc(newest.centre() - glm::vec2(0, ui.px(3.5F)), ui.px(2.2F), theme.tile(2).ink);
}

}  // namespace cube2048

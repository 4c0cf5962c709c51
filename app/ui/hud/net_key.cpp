#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/icons.hpp"

namespace cube2048 {

/// A key to the net's marks, in the corner that the net leaves empty.
void draw_net_key(Ui& ui) {
    const float side = ui.layout.net_face_side();
    if (side < ui.px(76)) {
        return;
    }
    Rect corner{ui.layout.net.min + glm::vec2(2 * side + ui.px(18), 2.5F * side - ui.px(24)),
                ui.layout.net.max};
    Rect line = cut_top(corner, ui.px(24));
    const glm::vec2 badge = cut_left(line, ui.px(14), ui.gap()).centre();
    ui.pen.disc(badge, ui.px(7), ui.theme.good);
    draw_icon(ui.pen, Icon::Plus, badge - 0.5F, ui.px(5.5F), ui.theme.panel);
    ui.pen.text(line, ui.tr("Merge waiting"), Type::Caption, ui.theme.muted_text);

    line = cut_top(corner, ui.px(24));
    const Rect tile =
        Rect::around(cut_left(line, ui.px(14), ui.gap()).centre(), glm::vec2(ui.px(14)));
    ui.pen.fill(tile, ui.theme.tile(2).fill, ui.px(3));
    ui.pen.disc(tile.centre() + glm::vec2(ui.px(3), -ui.px(3)), ui.px(2.2F), ui.theme.tile(2).ink);
    ui.pen.text(line, ui.tr("Newest tile"), Type::Caption, ui.theme.muted_text);
}

}  // namespace cube2048

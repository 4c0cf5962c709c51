#include <algorithm>

#include "app/play/paint/fitting_look.hpp"
#include "app/play/paint/tile_look.hpp"
#include "app/ui/kit/pen.hpp"
#include "app/ui/kit/rect_layout.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {

void Pen::plates(const std::vector<Plate>& all) const {
    for (const Plate& plate : all) {
        const Patch& patch = plate.patch;
        const float unit = glm::length(patch.right);
        const auto placed = [&](std::vector<glm::vec2> corners, glm::vec2 scale) {
            for (glm::vec2& corner : corners) {
                corner = patch.moved(corner * scale).pixel();
            }
            return corners;
        };
        if (plate.label.cutout != Cutout::None) {
            shape(placed(corners_of(plate.label.cutout),
                         glm::vec2(1 + 1.3F * std::min(plate.ink_weight, 0.F))),
                  plate.ink, std::max(2 * plate.ink_weight * unit, 1.F));
        } else if (patch.right.y == 0) {
            fill(Rect::around(patch.pixel(), 2 * unit * plate.extent), plate.fill,
                 unit * plate.radius);
        } else {
            polygon(placed({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, plate.extent), plate.fill);
        }
    }
}

void Pen::cell(Rect square, Rank rank, Fitting fitting, const Theme& theme,
               const Rules& rules) const {
    if (fitting == Fitting::None) {
        tile(square, rank, theme, rules);
        return;
    }
    const FittingLook look = fitting_look(
        theme.fittings, fitting, {Patch::on_screen(square.centre(), square.size().x * 0.48F)});
    plates(look.under);
    if (rank != no_tile) {
        tile(Rect::around(square.centre(), square.size() * fixed_tile_share), rank, theme, rules);
    }
    plates(look.over);
}

void Pen::tile(Rect rect, Rank rank, const Theme& theme, const Rules& rules) const {
    const float side = rect.size().y;
    if (rank == no_tile) {
        fill(rect, theme.socket, side * 0.18F);
        return;
    }
    const TileLook look = look_of(rules, {}, rank);
    const TileColours colours =
        look == TileLook::Goal ? theme.goal : plain_colours(theme, rules.tiles, rank);
    if (look == TileLook::Peg) {
        disc(rect.centre(), side / 2, colours.fill);
    } else if (look == TileLook::Socket) {
        fill(Rect::around(rect.centre(), glm::vec2(side)), colours.fill, side * 0.18F);
        disc(rect.centre(), side * 0.42F, plain_colours(theme, rules.tiles, 1).fill);
        disc(rect.centre(), side * 0.34F, colours.fill);
    } else {
        fill(rect, colours.fill, side * 0.18F);
    }
    if (look == TileLook::Goal) {
        outline(inset(rect, side * 0.03F), colours.ink, side * 0.16F, side * 0.06F);
    }
    const bool brief = look != TileLook::Goal && rect.size().x < 2.0F * fonts_->size(Type::Strong);
    const std::string number =
        tile_label(rules.tiles, rank, brief ? LabelLength::Brief : LabelLength::Full);
    outline_->write(rect, number);
    const Type type = rect.size().x * 0.8F > measure(number, Type::Heading).x * 0.75F &&
                              side > fonts_->size(Type::Heading)
                          ? Type::Heading
                          : Type::Strong;
    const glm::vec2 natural = measure(number, type);
    const float share = std::min({1.F, rect.size().x * 0.8F / natural.x, side * 0.8F / natural.y});
    list_->AddText(fonts_->font(type), natural.y * share,
                   snapped(rect.centre() - natural * share / 2.F), packed(colours.ink),
                   number.c_str());
}

}  // namespace cube2048

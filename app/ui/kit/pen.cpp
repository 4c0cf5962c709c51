#include "app/ui/kit/pen.hpp"

#include <algorithm>
#include <cfloat>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/play/paint/fitting_look.hpp"
#include "app/play/paint/tile_look.hpp"
#include "app/ui/kit/rect_layout.hpp"
#include "cube2048/tiles.hpp"

namespace cube2048 {
namespace {

constexpr float least_text_share = 0.72F;
/// Text wraps the same at the width that it was measured to have, whatever the rounding.
constexpr float wrap_slack = 0.01F;

ImU32 packed(Colour colour) { return ImGui::ColorConvertFloat4ToU32(to_imgui(colour)); }

ImVec2 snapped(glm::vec2 point) { return to_imgui(glm::round(point)); }

}  // namespace

void Pen::fill(Rect rect, Colour colour, float rounding) const {
    list_->AddRectFilled(snapped(rect.min), snapped(rect.max), packed(colour), rounding);
}

void Pen::outline(Rect rect, Colour colour, float rounding, float width) const {
    list_->AddRect(snapped(rect.min), snapped(rect.max), packed(colour), rounding, ImDrawFlags{},
                   width);
}

void Pen::disc(glm::vec2 centre, float radius, Colour colour) const {
    list_->AddCircleFilled(to_imgui(centre), radius, packed(colour));
}

void Pen::line(const std::vector<glm::vec2>& points, Colour colour, float width) const {
    for (const glm::vec2& point : points) {
        list_->PathLineTo(to_imgui(point));
    }
    list_->PathStroke(packed(colour), ImDrawFlags{}, width);
}

void Pen::polygon(const std::vector<glm::vec2>& points, Colour colour) const {
    for (const glm::vec2& point : points) {
        list_->PathLineTo(to_imgui(point));
    }
    list_->PathFillConvex(packed(colour));
}

lang::Ruler Pen::ruler(Type type) const {
    return [font = fonts_->font(type), size = fonts_->size(type)](std::string_view spelt) {
        return spelt.empty() ? 0
                             : font->CalcTextSizeA(size, FLT_MAX, 0, spelt.data(),
                                                   spelt.data() + spelt.size())
                                   .x;
    };
}

glm::vec2 Pen::measure(std::string_view text, Type type, float wrap_width) const {
    const std::string spelt = fonts_->spell(text, type);
    const lang::Ruler width_of = ruler(type);
    if (wrap_width <= 0) {
        const auto lines = 1 + std::ranges::count(lang::trimmed(spelt), '\n');
        return {width_of(spelt), fonts_->size(type) * static_cast<float>(lines)};
    }
    glm::vec2 size(0);
    for (const std::string_view line : lang::wrap(spelt, wrap_width + wrap_slack, width_of)) {
        size = {std::max(size.x, width_of(line)), size.y + fonts_->size(type)};
    }
    return {size.x, std::max(size.y, fonts_->size(type))};
}

void Pen::write(glm::vec2 corner, std::string_view spelt, Type type, float size,
                Colour colour) const {
    if (!spelt.empty()) {
        list_->AddText(fonts_->font(type), size, snapped(corner), packed(colour), spelt.data(),
                       spelt.data() + spelt.size());
    }
}

bool Pen::write_within(Rect rect, std::string_view spelt, Type type, Colour colour,
                       Align align) const {
    const lang::Ruler width_of = ruler(type);
    const float room = std::max(rect.size().x, 1.F);
    const float share = std::clamp(room / std::max(width_of(spelt), 1.F), least_text_share, 1.F);
    const bool fits = width_of(spelt) * least_text_share <= room;
    std::string cut;
    if (!fits) {
        cut = std::string(lang::fitting_start(spelt, room / share - width_of("…"), width_of)) + "…";
        spelt = cut;
    }
    const float size = fonts_->size(type) * share;
    const float slack = (room - width_of(spelt) * share) * static_cast<float>(align) / 2;
    write({rect.min.x + slack, rect.centre().y - size / 2}, spelt, type, size, colour);
    return fits;
}

void Pen::text(Rect rect, std::string_view text, Type type, Colour colour, Align align) const {
    outline_->write(rect, text);
    if (!write_within(rect, fonts_->spell(text, type), type, colour, align)) {
        clipped_->emplace_back(text);
    }
}

void Pen::paragraph(Rect rect, std::string_view text, Type type, Colour colour) const {
    outline_->write(rect, text);
    const std::string spelt = fonts_->spell(text, type);
    glm::vec2 corner = rect.min;
    for (const std::string_view line : lang::wrap(spelt, rect.size().x + wrap_slack, ruler(type))) {
        write(corner, line, type, fonts_->size(type), colour);
        corner.y += fonts_->size(type);
    }
    if (!spelt.empty() && corner.y > rect.max.y + 1) {
        clipped_->emplace_back(text);
    }
}

void Pen::label(Rect rect, std::string_view words, Type type, Colour colour, Align align) const {
    outline_->write(rect, words);
    const access::Outline::Decoration said_whole(*outline_);
    const float line = fonts_->size(Type::Caption);
    const bool fits = measure(words, type).x * 0.85F <= rect.size().x;
    if (fits || rect.size().y < 2 * line || lang::words_of(words).size() < 2) {
        text(rect, words, type, colour, align);
        return;
    }
    const std::string spelt = fonts_->spell(words, Type::Caption);
    const auto [first, second] = lang::halves_of(spelt, ruler(Type::Caption));
    Rect lines = Rect::around(rect.centre(), {rect.size().x, 2 * line});
    const bool first_fits = write_within(cut_top(lines, line), first, Type::Caption, colour, align);
    if (!write_within(lines, second, Type::Caption, colour, align) || !first_fits) {
        clipped_->emplace_back(words);
    }
}

void Pen::plate(const Plate& plate) const {
    const Patch& patch = plate.patch;
    const auto corner = [&](float x, float y) {
        return patch.moved(plate.extent * glm::vec2(x, y)).pixel();
    };
    if (patch.right.y == 0 || plate.radius > 0.5F) {
        const float unit = glm::length(patch.right);
        fill(Rect::around(patch.pixel(), 2 * unit * plate.extent), plate.fill, unit * plate.radius);
    } else {
        polygon({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, plate.fill);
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
    for (const Plate& under : look.under) {
        plate(under);
    }
    if (rank != no_tile) {
        tile(Rect::around(square.centre(), square.size() * fixed_tile_share), rank, theme, rules);
    }
    for (const Plate& over : look.over) {
        plate(over);
    }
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
    const bool brief = look != TileLook::Goal && rect.size().x < 2.2F * fonts_->size(Type::Strong);
    const std::string number =
        tile_label(rules.tiles, rank, brief ? LabelLength::Brief : LabelLength::Full);
    outline_->write(rect, number);
    const glm::vec2 natural = measure(number, Type::Strong);
    const float share = std::min({1.F, rect.size().x * 0.8F / natural.x, side * 0.7F / natural.y});
    list_->AddText(fonts_->font(Type::Strong), natural.y * share,
                   snapped(rect.centre() - natural * share / 2.F), packed(colours.ink),
                   number.c_str());
}

}  // namespace cube2048

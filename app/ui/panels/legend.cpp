#include "app/ui/panels/legend.hpp"

#include <string>

namespace cube2048 {

namespace {

/// Writes one line of the legend, and returns the square for its mark.
Rect legend_line(Ui& ui, const std::string& text) {
    const float width = ui.flow.size().x - ui.px(28);
    Rect line = cut_top(ui.flow, ui.pen.measure(text, Type::Body, width).y, ui.px(6));
    Rect mark = cut_left(line, ui.px(18), ui.px(10));
    ui.pen.paragraph(line, text, Type::Body, ui.theme.muted_text);
    return cut_top(mark, ui.px(18));
}

void draw_fitting_line(Ui& ui, Fitting fitting, const std::string& text) {
    const Rect mark = legend_line(ui, text);
    const access::Outline::Decoration decoration(ui.outline);
    ui.pen.cell(inset(mark, -ui.px(1)), is_stone(fitting) ? no_tile : 1, fitting, ui.theme,
                Rules());
}

void draw_ringed_tile(const Ui& ui, Rect square) {
    ui.pen.fill(square, ui.theme.good, ui.px(5));
    ui.pen.fill(inset(square, ui.px(2.5F)), ui.theme.panel, ui.px(3));
    ui.pen.fill(inset(square, ui.px(3.5F)), ui.theme.tile(2).fill, ui.px(2));
}

}  // namespace

void draw_legend(Ui& ui) {
    const Theme& theme = ui.theme;
    const Rect badge =
        legend_line(ui, ui.tr("Merges in one slide. In a Scramble, only those of pieces."));
    ui.pen.disc(badge.centre(), ui.px(9), theme.good);
    {
        const access::Outline::Decoration decoration(ui.outline);
        ui.pen.text(badge, "2", Type::Caption, theme.panel, Align::Centre);
    }
    draw_ringed_tile(ui, legend_line(ui, ui.tr("Can merge")));
    const Rect place = legend_line(ui, ui.tr("Where one twist would carry the chosen tile"));
    ui.pen.outline(place, theme.text, ui.px(4), ui.px(2));
    ui.pen.disc(place.centre(), ui.px(3.5F), theme.tile(2).fill);
    const Rect newest = inset(legend_line(ui, ui.tr("Newest tile")), ui.px(1));
    ui.pen.fill(newest, theme.tile(2).fill, ui.px(3));
    ui.pen.disc(newest.centre() - glm::vec2(0, ui.px(3.5F)), ui.px(2.2F), theme.tile(2).ink);
    if (!ui.session.activity().game().rules().fittings.empty()) {
        draw_fitting_line(ui, Fitting::Stone, ui.tr("A stone stops tiles. Only a twist moves it."));
        draw_fitting_line(ui, Fitting::Ice,
                          ui.tr("A tile in ice does not slide. Slide its equal into it."));
        draw_fitting_line(ui, Fitting::Bolt,
                          ui.tr("A bolt holds like ice, and its layers cannot twist."));
    }
}

}  // namespace cube2048

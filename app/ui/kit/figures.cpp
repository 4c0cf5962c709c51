#include "app/ui/kit/figures.hpp"

#include <cmath>
#include <numbers>

#include "app/progress/stars.hpp"
#include "app/ui/kit/icons.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

/// How far a figure may shrink before it takes a smaller type, or fewer digits.
constexpr float least_figure_share = 0.75F;

void fill_star(const Pen& pen, glm::vec2 centre, float radius, float inner, int points,
               Colour colour) {
    const auto corner = [&](int half_step, float reach) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(half_step) / points;
        return centre + reach * glm::vec2(std::sin(angle), -std::cos(angle));
    };
    std::vector<glm::vec2> corners(2 * points);
    for (int i = 0; i < 2 * points; ++i) {
        corners[i] = corner(i, i % 2 == 0 ? radius : radius * inner);
    }
    pen.shape(corners, colour);
}

}  // namespace

void meter(const Ui& ui, Rect rect, float share, Colour colour) {
    const float rounding = rect.size().y / 2;
    ui.pen.fill(rect, mix(ui.theme.control, ui.theme.muted_text, 0.15F), rounding);
    if (share > 0) {
        ui.pen.fill(cut_left(rect, std::max(rect.size().x * share, 2 * rounding)), colour,
                    rounding);
    }
}

Rect figure_room(const Ui& ui, Rect card) {
    return Rect::around(card.centre() + glm::vec2(0, ui.px(7.5F)),
                        {card.size().x - ui.px(8), ui.px(27)});
}

void figure_card(const Ui& ui, Rect rect, const std::string& caption, const std::string& figure,
                 Colour card) {
    ui.outline.add({.name = caption, .rect = rect});
    ui.pen.fill(rect, card, ui.rounding());
    const Rect room = figure_room(ui, rect);
    ui.pen.text({room.min - glm::vec2(0, ui.px(15)), {room.max.x, room.min.y}}, caption,
                Type::Caption, ui.theme.muted_text, Align::Centre);
    const bool fits = ui.pen.measure(figure, Type::Heading).x * least_figure_share <= room.size().x;
    ui.pen.text(room, figure, fits ? Type::Heading : Type::Strong, ui.theme.text, Align::Centre);
}

std::string fitted_number(const Ui& ui, Rect card, std::uint64_t value) {
    std::string full = ui.tr.number(value);
    if (value < 1000 || ui.pen.measure(full, Type::Strong).x * least_figure_share <=
                            figure_room(ui, card).size().x) {
        return full;
    }
    auto rounded = static_cast<double>(value) / 1000;
    std::string_view suffixes = "KMGTPE";
    while (rounded >= 999.5) {
        rounded /= 1000;
        suffixes.remove_prefix(1);
    }
    const int digits = rounded < 9.995 ? 2 : rounded < 99.95 ? 1 : 0;
    return ui.tr.decimal(rounded, digits) + suffixes.front();
}

void figure_row(const Ui& ui, Rect row, const std::vector<Figure>& figures) {
    // They are equal unless one needs more.
    const float least = 0.72F * row.size().x / static_cast<float>(figures.size());
    const auto need = [&](const Figure& figure) {
        return ui.px(16) + std::max({ui.pen.measure(figure.caption, Type::Caption).x,
                                     ui.pen.measure(figure.value, Type::Strong).x, least});
    };
    float needed = 0;
    for (const Figure& figure : figures) {
        needed += need(figure);
    }
    const float gap = ui.px(6);
    const float room = row.size().x - gap * static_cast<float>(figures.size() - 1);
    for (const Figure& figure : figures) {
        figure_card(ui, cut_left(row, need(figure) * room / needed, gap), figure.caption,
                    figure.value, ui.theme.control);
    }
}

void draw_tick(const Ui& ui, glm::vec2 centre, float radius) {
    ui.outline.mention({centre, centre}, ui.tr("Done"));
    ui.pen.disc(centre, radius, ui.theme.good);
    draw_icon(ui.pen, Icon::Tick, centre, radius * 0.72F, ui.theme.panel);
}

std::string stars_text(const Translator& tr, std::uint32_t earned) {
    return tr.plural("{} star", "{} stars", earned);
}

void draw_star(const Ui& ui, glm::vec2 centre, float radius, bool is_earned, Colour ground) {
    constexpr float plump = 0.54F;
    const Theme& theme = ui.theme;
    fill_star(ui.pen, centre, radius, plump, 5,
              is_earned ? mix(theme.primary.fill, rgb(0x8a3c00), 0.6F)
                        : mix(ground, theme.muted_text, 0.5F));
    const float rim = std::max(radius * (is_earned ? 0.12F : 0.1F), ui.px(is_earned ? 1.5F : 2));
    fill_star(ui.pen, centre - glm::vec2(0, is_earned ? 0.2F * rim : 0), radius - rim, plump, 5,
              is_earned ? theme.primary.fill : ground);
    if (is_earned && radius > ui.px(14)) {
        fill_star(ui.pen, centre - glm::vec2(0.04F, 0.06F) * radius, radius * 0.5F, plump, 5,
                  mix(theme.primary.fill, Colour{1, 1, 1}, 0.45F));
    }
}

void draw_stars(const Ui& ui, Rect rect, std::uint32_t earned, Colour ground) {
    const float radius = std::min(rect.size().y / 2, rect.size().x / 6.3F);
    for (std::uint32_t star = 0; star < progress::most_stars; ++star) {
        draw_star(ui,
                  rect.centre() + glm::vec2((static_cast<float>(star) - 1) * 2.15F, 0.08F) * radius,
                  radius, star < earned, ground);
    }
}

void draw_medal(const Ui& ui, glm::vec2 centre, float radius, progress::Medal medal) {
    using progress::Medal;
    const Theme& theme = ui.theme;
    if (medal == Medal::None) {
        ui.pen.disc(centre, radius, theme.muted_text.faded(0.45F));
        ui.pen.disc(centre, radius * 0.8F, theme.control);
        return;
    }
    ui.outline.mention({centre, centre}, medal_name(ui.tr, medal));
    const Colour metal = medal == Medal::Bronze   ? theme.bronze
                         : medal == Medal::Silver ? theme.silver
                                                  : theme.gold;
    const Colour shade = mix(metal, Colour{0, 0, 0}, 0.3F);
    // By day a metal is dark, to stand out, which the rim can do alone.
    const Colour face =
        theme.scenery.is_night
            ? metal
            : mix(metal, medal == Medal::Gold ? theme.primary.fill : Colour{1, 1, 1},
                  medal == Medal::Gold ? 1 : 0.3F);
    const Colour shine = mix(metal, Colour{1, 1, 1}, 0.75F);
    if (medal == Medal::BeatPar) {
        fill_star(ui.pen, centre, radius * 1.22F, 0.72F, 12, metal);
        radius *= 0.86F;
    }
    ui.pen.disc(centre, radius, shade);
    ui.pen.disc(centre, radius * 0.86F, medal == Medal::BeatPar ? theme.goal.fill : face);
    if (medal == Medal::Bronze) {
        ui.pen.disc(centre, radius * 0.3F, shine);
    } else if (medal == Medal::Silver) {
        fill_star(ui.pen, centre, radius * 0.62F, 0.42F, 4, shade);
    } else {
        fill_star(ui.pen, centre, radius * 0.66F, 0.45F, 5, medal == Medal::Gold ? shine : metal);
    }
}

}  // namespace cube2048

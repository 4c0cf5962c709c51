#include "app/progress/stars.hpp"
#include "app/session/commands.hpp"
#include "app/ui/kit/figures.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

using progress::JourneyChapter;
using progress::JourneyLevel;

// In design units.
constexpr float map_width = 760;
constexpr float chapter_picture_side = 58;
constexpr float stop_radius = 23;
constexpr float stop_row_height = 78;

SessionCommand playing_level(int level) {
    return [level](Session& session) { play_level(session, level); };
}

/// One chapter: a card in its own colour, with a road through its levels.
class ChapterCard {
public:
    ChapterCard(Ui& ui, const JourneyChapter& chapter, int index)
        : ui_(ui),
          made_(ui.session.progress().journey),
          chapter_(chapter),
          index_(index),
          tint_(ui.theme.face_tints[std::array{2, 5, 4, 0, 2, 1, 3, 5}.at(index)]),
          ground_(mix(ui.theme.panel, tint_, 0.17F)),
          columns_(ui.flow.size().x >= ui.px(500) ? 6 : 4) {}

    bool has_current_level() const {
        return &progress::chapter_of(*progress::find_journey_level(made_.current())) == &chapter_;
    }

    void draw() {
        const float pad = ui_.px(12);
        const float text_width = ui_.flow.size().x - 2 * pad - ui_.px(chapter_picture_side + 12);
        const float head_height = std::max(
            ui_.px(chapter_picture_side),
            ui_.px(46) + ui_.pen.measure(ui_.tr(chapter_.line), Type::Caption, text_width).y);
        const bool is_open = std::ranges::any_of(chapter_.levels, [&](const JourneyLevel& level) {
            return made_.is_open(level.number);
        });
        const int rows =
            is_open ? (static_cast<int>(chapter_.levels.size()) + columns_ - 1) / columns_ : 0;
        const float button_height = has_current_level() ? ui_.px(48 + 10) : 0;

        const Rect card = cut_top(ui_.flow,
                                  2 * pad + head_height + button_height +
                                      ui_.px(stop_row_height) * static_cast<float>(rows),
                                  pad);
        ui_.pen.fill(card, ground_, ui_.px(18));
        Rect room = inset(card, pad);
        draw_head(cut_top(room, head_height), is_open);
        if (has_current_level()) {
            const JourneyLevel& level = *progress::find_journey_level(made_.current());
            cut_top(room, ui_.px(10));
            if (button(ui_, narrowed(cut_top(room, ui_.px(48)), ui_.px(420)), level_name(level),
                       {.icon = Icon::Play, .primary = true})) {
                ui_.send(playing_level(level.number));
            }
        }
        if (is_open) {
            draw_road(room);
        }
    }

private:
    std::string level_name(const JourneyLevel& level) const {
        return with_details({std::to_string(level.number), ui_.tr(level.row.name)});
    }

    void draw_head(Rect head, bool is_open) const {
        const float side = ui_.px(chapter_picture_side);
        draw_chapter_picture(
            ui_, Rect::around(cut_left(head, side, ui_.px(12)).centre(), glm::vec2(side)), index_);
        Rect title = cut_top(head, ui_.px(24), ui_.px(2));
        if (!is_open) {
            draw_icon(ui_.pen, Icon::Lock, cut_right(title, ui_.px(18), ui_.px(4)).centre(),
                      ui_.px(7), ui_.theme.muted_text);
        }
        ui_.outline.add(
            {.role = access::Role::Heading, .name = ui_.tr(chapter_.name), .rect = title});
        ui_.pen.text(title, ui_.tr(chapter_.name), Type::Heading, ui_.theme.text);
        ui_.pen.paragraph(cut_top(head, head.size().y - ui_.px(20), ui_.px(2)),
                          ui_.tr(chapter_.line), Type::Caption, ui_.theme.muted_text);
        ui_.pen.text(head,
                     ui_.tr("Stars: {} of {}", made_.stars(chapter_.levels),
                            progress::most_stars * chapter_.levels.size()),
                     Type::Caption, is_open ? ui_.theme.text : ui_.theme.muted_text);
    }

    /// Rows run to and fro, so that the road has no gap.
    glm::vec2 place_of(Rect room, int stop) const {
        const int row = stop / columns_;
        const int column = row % 2 == 0 ? stop % columns_ : columns_ - 1 - stop % columns_;
        return {column_of(room, column, columns_, 0).centre().x,
                room.min.y + ui_.px(stop_row_height * static_cast<float>(row) + 12 + stop_radius)};
    }

    void draw_road(Rect room) const {
        const auto count = static_cast<int>(chapter_.levels.size());
        for (int stop = 1; stop < count; ++stop) {
            const glm::vec2 from = place_of(room, stop - 1);
            const glm::vec2 to = place_of(room, stop);
            std::vector<glm::vec2> road{from};
            // Between rows it bends outwards, round the stars.
            for (int step = 1; step < 16 && from.y != to.y; ++step) {
                const float share = static_cast<float>(step) / 16;
                const float bulge = std::sqrt(4 * share * (1 - share)) * ui_.px(stop_radius + 10);
                road.push_back(glm::mix(from, to, share) +
                               glm::vec2(from.x > room.centre().x ? bulge : -bulge, 0));
            }
            road.push_back(to);
            ui_.pen.line(
                road,
                mix(ground_, tint_, made_.is_open(chapter_.levels[stop].number) ? 0.75F : 0.2F),
                ui_.px(5));
        }
        for (int stop = 0; stop < count; ++stop) {
            draw_stop(place_of(room, stop), chapter_.levels[stop]);
        }
    }

    void draw_stop(glm::vec2 centre, const JourneyLevel& level) const {
        const float radius = ui_.px(stop_radius);
        if (!made_.is_open(level.number)) {
            ui_.pen.disc(centre, radius * 0.66F, mix(ground_, tint_, 0.2F));
            draw_icon(ui_.pen, Icon::Lock, centre, ui_.px(6), ui_.theme.muted_text.faded(0.7F));
            return;
        }
        const std::uint32_t stars = made_.stars(level.number);
        const Rect rect = Rect::around(centre, glm::vec2(2 * radius));
        const Touch state =
            touch(ui_, {rect, with_details({level_name(level), stars_text(ui_.tr, stars)})});
        const bool is_current = level.number == made_.current();
        ui_.pen.disc(centre, radius, is_current ? ui_.theme.accent : tint_);
        ui_.pen.disc(centre, radius - ui_.px(3),
                     touched(ui_,
                             is_current  ? ui_.theme.accent
                             : stars > 0 ? mix(ui_.theme.panel, tint_, 0.4F)
                                         : ui_.theme.panel,
                             state));
        const access::Outline::Decoration decoration(ui_.outline);
        ui_.pen.text(rect, std::to_string(level.number), Type::Heading,
                     is_current ? ui_.theme.on_accent : ui_.theme.text, Align::Centre);
        draw_stars(
            ui_, Rect::around(centre + glm::vec2(0, radius + ui_.px(10)), {ui_.px(48), ui_.px(15)}),
            stars, ground_);
        if (state.chosen()) {
            ui_.send(playing_level(level.number));
        }
    }

    Ui& ui_;
    const progress::JourneyProgress& made_;
    const JourneyChapter& chapter_;
    int index_;
    Colour tint_;
    Colour ground_;
    int columns_;
};

class JourneyMap : public Panel {
public:
    std::string title(const Ui& ui) const override {
        return with_details(
            {ui.tr("Journey"),
             stars_text(ui.tr, ui.session.progress().journey.stars(progress::journey()))});
    }
    PanelPlace place() const override { return PanelPlace::FillsWindow; }
    float opening_scroll() const override { return current_chapter_at_; }

    void draw(Ui& ui) override {
        const float top = ui.flow.min.y;
        const float spare = std::max(ui.flow.size().x - ui.px(map_width), 0.F) / 2;
        ui.flow.min.x += spare;
        ui.flow.max.x -= spare;
        for (int index = 0; const JourneyChapter& chapter : progress::journey_chapters()) {
            ChapterCard card(ui, chapter, index++);
            if (card.has_current_level()) {
                current_chapter_at_ = ui.flow.min.y - top;
            }
            card.draw();
        }
    }

private:
    float current_chapter_at_ = 0;
};

}  // namespace

std::unique_ptr<Panel> journey_map() { return std::make_unique<JourneyMap>(); }

}  // namespace cube2048

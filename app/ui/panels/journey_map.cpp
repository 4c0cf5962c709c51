#include "app/play/stage/easing.hpp"
#include "app/progress/stars.hpp"
#include "app/session/commands.hpp"
#include "app/session/landscapes.hpp"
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
constexpr float map_width = 900;
constexpr float stop_side = 48;
constexpr float stop_row_height = 82;

SessionCommand playing_level(int level) {
    return [level](Session& session) { play_level(session, level); };
}

/// One chapter: its landscape from edge to edge, with a road through its levels.
class ChapterBand {
public:
    ChapterBand(Ui& ui, const JourneyChapter& chapter, int index)
        : ui_(ui),
          made_(ui.session.progress().journey),
          chapter_(chapter),
          index_(index),
          theme_(theme_in(ui.theme, landscape_of_level(chapter.levels.front().number))),
          is_wide_(ui.flow.size().x >= ui.px(500)),
          columns_(is_wide_ ? 6 : 4) {}

    bool has_current_level() const {
        return &progress::chapter_of(*progress::find_journey_level(made_.current())) == &chapter_;
    }

    void draw() {
        const bool is_open = std::ranges::any_of(chapter_.levels, [&](const JourneyLevel& level) {
            return made_.is_open(level.number);
        });
        const int rows =
            is_open ? (static_cast<int>(chapter_.levels.size()) + columns_ - 1) / columns_ : 0;
        const float unit = ui_.px(is_wide_ && ui_.layout.size.y > ui_.px(480) ? 62 : 42);
        const float head_height = std::max(2.9F * unit, ui_.px(132));
        const float button_height = has_current_level() ? ui_.px(58) : 0;
        const Rect band =
            cut_top(ui_.flow, head_height + button_height +
                                  ui_.px(stop_row_height * static_cast<float>(rows) + 12));

        Rect room = band;
        Rect head = cut_top(room, head_height);
        const glm::vec2 focus = cut_right(head, 2.5F * unit).centre() + glm::vec2(0, 0.2F * unit);
        ui_.pen.landscape({{0, band.min.y}, {ui_.layout.size.x, band.max.y}},
                          {theme_.scenery, focus, unit});
        draw_chapter_picture(ui_, Rect::around(focus, glm::vec2(1.7F * unit)), index_);
        draw_head(head, is_open);
        if (has_current_level()) {
            const JourneyLevel& level = *progress::find_journey_level(made_.current());
            if (button(ui_, narrowed(cut_top(room, ui_.px(50), ui_.px(8)), ui_.px(420)),
                       level_name(level), {.icon = Icon::Play, .weight = Weight::Main})) {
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
        cut_top(head, ui_.px(18));
        // Clouds and peaks pass behind the words.
        const Type type = is_wide_ ? Type::Body : Type::Caption;
        const std::string line = ui_.tr(chapter_.line);
        const glm::vec2 extent = ui_.pen.measure(line, type, head.size().x);
        const glm::vec2 words(
            std::min(std::max(extent.x, ui_.pen.measure(ui_.tr(chapter_.name), Type::Heading).x),
                     head.size().x),
            extent.y + ui_.px(56));
        ui_.pen.fill(inset({head.min, head.min + words}, {ui_.px(is_wide_ ? -14 : -8), -ui_.px(7)}),
                     theme_.panel.faded(0.8F), ui_.px(14));
        const Rect title = cut_top(head, ui_.px(30), ui_.px(2));
        ui_.outline.add(
            {.role = access::Role::Heading, .name = ui_.tr(chapter_.name), .rect = title});
        ui_.pen.text(title, ui_.tr(chapter_.name), Type::Heading, theme_.text);
        ui_.pen.paragraph(cut_top(head, extent.y, ui_.px(4)), line, type, theme_.text);

        Rect standing = cut_top(head, ui_.px(18));
        const glm::vec2 mark = cut_left(standing, ui_.px(16), ui_.px(5)).centre();
        is_open ? draw_star(ui_, mark, ui_.px(8), true, theme_.panel)
                : draw_icon(ui_.pen, Icon::Lock, mark, ui_.px(6.5F), theme_.text);
        ui_.pen.text(standing,
                     ui_.tr("Stars: {} of {}", made_.stars(chapter_.levels),
                            progress::most_stars * chapter_.levels.size()),
                     Type::Caption, theme_.text);
    }

    /// Rows run to and fro, so that the road has no gap.
    glm::vec2 place_of(Rect room, int stop) const {
        const int row = stop / columns_;
        const int column = row % 2 == 0 ? stop % columns_ : columns_ - 1 - stop % columns_;
        return {column_of(room, column, columns_, 0).centre().x,
                room.min.y + ui_.px(stop_row_height * static_cast<float>(row) + stop_side / 2 +
                                    (column % 2 == 0 ? 6 : 14))};
    }

    void draw_road(Rect room) const {
        const auto count = static_cast<int>(chapter_.levels.size());
        for (int stop = 1; stop < count; ++stop) {
            const glm::vec2 from = place_of(room, stop - 1);
            const glm::vec2 to = place_of(room, stop);
            // Between rows it bends outwards, round the stars.
            const float bend = stop % columns_ != 0 ? 0 : from.x > room.centre().x ? 1 : -1;
            std::vector<glm::vec2> road;
            for (int step = 0; step <= 12; ++step) {
                const float share = static_cast<float>(step) / 12;
                const float bulge = std::sqrt(4 * share * (1 - share)) * ui_.px(stop_side * 0.8F);
                road.emplace_back(std::lerp(from.x, to.x, share) + bend * bulge,
                                  std::lerp(from.y, to.y, ease_both(share)));
            }
            const bool is_travelled = made_.is_open(chapter_.levels[stop].number);
            ui_.pen.line(road, is_travelled ? theme_.accent : theme_.muted_text.faded(0.22F),
                         ui_.px(is_travelled ? 5 : 4));
        }
        for (int stop = 0; stop < count; ++stop) {
            draw_stop(place_of(room, stop), chapter_.levels[stop]);
        }
    }

    void draw_stop(glm::vec2 centre, const JourneyLevel& level) const {
        const Rect rect = Rect::around(centre, glm::vec2(ui_.px(stop_side)));
        if (!made_.is_open(level.number)) {
            ui_.pen.fill(inset(rect, ui_.px(9)), mix(theme_.scenery.ground, theme_.panel, 0.55F),
                         ui_.px(9));
            draw_icon(ui_.pen, Icon::Lock, centre, ui_.px(6), theme_.muted_text);
            return;
        }
        const std::uint32_t stars = made_.stars(level.number);
        const Touch state =
            touch(ui_, {rect, with_details({level_name(level), stars_text(ui_.tr, stars)})});
        const TileColours colours = level.number == made_.current() ? theme_.primary
                                    : stars > 0 ? TileColours{theme_.goal.fill, theme_.goal.ink}
                                                : TileColours{theme_.control, theme_.text};
        if (level.number == made_.current()) {
            ui_.pen.fill(inset(rect, -ui_.px(7)), theme_.panel, ui_.px(19));
            ui_.pen.outline(inset(rect, -ui_.px(7)), theme_.accent, ui_.px(19), ui_.px(3));
        }
        const Rect top = draw_raised(ui_, rect, stars > 0 ? theme_.primary.fill : colours.fill,
                                     state, ui_.px(13));
        ui_.pen.fill(inset(top, ui_.px(2.5F)), colours.fill, ui_.px(11));
        const access::Outline::Decoration decoration(ui_.outline);
        ui_.pen.text(top, std::to_string(level.number), Type::Heading, colours.ink, Align::Centre);
        if (stars > 0) {
            const Rect pill =
                Rect::around({centre.x, rect.max.y + ui_.px(7)}, {ui_.px(56), ui_.px(19)});
            ui_.pen.fill(pill, theme_.panel, ui_.px(9));
            draw_stars(ui_, inset(pill, {ui_.px(5), ui_.px(2)}), stars, theme_.panel);
        }
        if (state.chosen()) {
            ui_.send(playing_level(level.number));
        }
    }

    Ui& ui_;
    const progress::JourneyProgress& made_;
    const JourneyChapter& chapter_;
    int index_;
    const Theme& theme_;
    bool is_wide_;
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
            ChapterBand band(ui, chapter, index++);
            if (band.has_current_level()) {
                current_chapter_at_ = ui.flow.min.y - top + ui.px(6);
            }
            band.draw();
        }
    }

private:
    float current_chapter_at_ = 0;
};

}  // namespace

std::unique_ptr<Panel> journey_map() { return std::make_unique<JourneyMap>(); }

}  // namespace cube2048

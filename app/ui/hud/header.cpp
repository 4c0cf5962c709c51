#include <algorithm>
#include <functional>

#include "app/play/stage/easing.hpp"
#include "app/progress/prospect.hpp"
#include "app/progress/puzzles.hpp"
#include "app/progress/stars.hpp"
#include "app/session/session.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/scramble.hpp"

namespace cube2048 {
namespace {

using progress::Medal;

/// What is being played, with as much detail as fits.
std::string fitted_title(const Ui& ui, Type type, float width) {
    std::string text = ui.session.activity().title();
    while (ui.pen.measure(text, type).x * 0.85F > width &&
           text.rfind(detail_mark) != std::string::npos) {
        text.erase(text.rfind(detail_mark));
    }
    return text;
}

/// It stands on the sky, with no card.
void draw_gauge(const Ui& ui, Rect place, const std::string& caption, const std::string& figure) {
    figure_card(ui, place, caption, figure, ui.theme.panel.faded(0));
}

void draw_score(const Ui& ui, Rect card) {
    draw_gauge(ui, card, ui.tr("Score"),
               fitted_number(ui, card, ui.session.stage().position().score));
    // Each merge's points rise into the score.
    const access::Outline::Decoration decoration(ui.outline);
    for (const auto& gain : ui.session.stage().gains()) {
        ui.footprint.follows_stage = true;
        const glm::vec2 at(card.centre().x, card.max.y + ui.px(44 - 30 * ease_out(gain.time)));
        ui.pen.text(Rect::around(at, {ui.layout.size.x, card.size().y}),
                    "+" + ui.tr.number(gain.subject), Type::Heading,
                    ui.theme.accent.faded(1 - gain.time * gain.time), Align::Centre);
    }
}

void draw_best(const Ui& ui, Rect card) {
    const progress::Bests bests = ui.session.store().bests();
    // A game with help shows its own kind's best only once that has passed the record.
    const bool with_help = ui.session.result().assisted && bests.is_led_by_help();
    const std::string caption = !with_help                    ? ui.tr("Best")
                                : card.size().x >= ui.px(100) ? ui.tr("Assisted best")
                                                              : ui.tr("With help");
    draw_gauge(ui, card, caption,
               fitted_number(ui, card, (with_help ? bests.with_help : bests.record).score));
}

void draw_tile_card(const Ui& ui, Rect card, const std::string& caption, Rank rank) {
    draw_gauge(ui, card, caption, "");
    const float width = std::min(card.size().x, ui.px(62));
    ui.pen.tile(Rect::around(card.centre() + glm::vec2(0, ui.px(9)), {width, ui.px(27)}), rank,
                ui.theme, ui.session.activity().game().rules());
}

void draw_top_tile(const Ui& ui, Rect card) {
    draw_tile_card(ui, card, ui.tr("Top tile"), ui.session.stage().position().top);
}

void draw_next_tile(const Ui& ui, Rect card) {
    // TRANSLATORS: Over the tile that will be dealt next. Keep it short.
    draw_gauge(ui, card, ui.tr("Next up"), "");
    const Stage& stage = ui.session.stage();
    const Rect cell = figure_room(ui, card);
    ui.pen.tile(Rect::around(cell.centre(), glm::vec2(ui.px(27))), stage.position().deck.next,
                ui.theme, stage.rules());
}

void draw_goal(const Ui& ui, Rect card) {
    draw_tile_card(ui, card, ui.tr("Goal"), ui.session.activity().game().rules().goal);
}

void draw_moves(const Ui& ui, Rect card) {
    const std::optional<std::uint32_t> limit = ui.session.activity().game().rules().move_limit;
    const std::uint32_t moves = ui.session.stage().position().moves;
    draw_gauge(ui, card, limit ? ui.tr("Moves left") : ui.tr("Moves"),
               fitted_number(ui, card, limit ? *limit - moves : moves));
}

void draw_pieces(const Ui& ui, Rect card) {
    const Pieces pieces =
        pieces_of(ui.session.activity().game().rules(), ui.session.stage().position().board);
    draw_gauge(ui, card, ui.tr("Pieces"), std::to_string(pieces.left));
}

void draw_clock(const Ui& ui, Rect card) {
    draw_gauge(ui, card, ui.tr("Time"), clock_text(ui.session.store().play_time()));
}

void draw_rival(const Ui& ui, Rect card) {
    draw_gauge(ui, card, ui.tr("To beat"),
               ui.tr.number(ui.session.playing().rival()->position().moves));
}

/// The best medal that is still within reach, and the most moves that earn it.
void draw_next_medal(const Ui& ui, Rect card) {
    const progress::GameResult& result = ui.session.result();
    const progress::Prospect prospect = progress::prospect_of(result);
    const std::string caption = prospect.within
                                    ? ui.tr("{} within", medal_name(ui.tr, prospect.medal))
                                    : medal_name(ui.tr, prospect.medal);
    const bool is_short = ui.pen.measure(caption, Type::Caption).x > card.size().x;
    const std::string brief = prospect.within ? medal_name(ui.tr, prospect.medal) : ui.tr("Medal");
    draw_gauge(ui, card, is_short ? brief : caption, "");
    const std::string figure = prospect.within ? ui.tr.number(*prospect.within) : "";
    const float gap = figure.empty() ? 0 : ui.px(4);
    Rect room = narrowed(figure_room(ui, card),
                         ui.px(22) + gap + ui.pen.measure(figure, Type::Heading).x + 1);
    draw_medal(ui, cut_left(room, ui.px(22), gap).centre(), ui.px(10), prospect.medal);
    ui.pen.text(room, figure,
                room.size().x < ui.px(26) && figure.size() > 1 ? Type::Strong : Type::Heading,
                ui.theme.text);
}

void draw_shortest(const Ui& ui, Rect card) {
    const auto best = progress::best_of(progress::kind_of(ui.session.activity().game()));
    // TRANSLATORS: Over the fewest moves that a level can take. Keep it short.
    draw_gauge(ui, card, ui.tr("Fewest"), best ? ui.tr.number(*best) : "–");
}

void draw_stars_in_reach(const Ui& ui, Rect card) {
    const std::uint32_t stars =
        progress::stars_in_reach(ui.session.result(), ui.session.store().today());
    draw_gauge(ui, card, ui.tr("Stars"), "");
    ui.outline.mention({card.centre(), card.centre()}, std::to_string(stars));
    draw_stars(ui, inset(figure_room(ui, card), {0, ui.px(3)}), stars, ui.theme.scenery.zenith);
}

const progress::PuzzleFacts* shown_puzzle(const Session& session) {
    return progress::find_puzzle_facts(progress::kind_of(session.activity().game()).puzzle);
}

void draw_rating(const Ui& ui, Rect card) {
    // TRANSLATORS: Over a puzzle's rating. Keep it short.
    draw_gauge(ui, card, ui.tr("Difficulty"), std::to_string(shown_puzzle(ui.session)->rating));
}

void draw_free_cells(const Ui& ui, Rect card) {
    const Shape shape = ui.session.stage().shape();
    const Position& position = ui.session.stage().position();
    const int empty = free_cells(shape, position);
    const bool crowded = is_crowded(shape, position);
    const Colour colour = crowded ? ui.theme.danger : ui.theme.good;
    const bool roomy = card.size().x >= ui.px(84);
    draw_gauge(ui, card, roomy ? ui.tr("Free cells") : ui.tr("Free"), "");
    if (crowded) {
        ui.pen.outline(card, colour, ui.rounding(), ui.px(2));
    }
    Rect content = inset(figure_room(ui, card), {ui.px(roomy ? 6 : 0), 0});
    const float width = ui.pen.measure(shape.cell_count() > 99 ? "000" : "00", Type::Heading).x + 1;
    ui.pen.text(roomy ? cut_left(content, width, ui.px(5)) : content, std::to_string(empty),
                Type::Heading, crowded ? colour : ui.theme.text, Align::Centre);
    if (roomy) {
        meter(ui, inset(content, {0, ui.px(10)}),
              static_cast<float>(empty) / static_cast<float>(shape.cell_count()), colour);
    }
}

struct GaugeRow {
    progress::Gauge gauge;
    void (*draw)(const Ui&, Rect);
    bool (*shows)(const Session&) = [](const Session&) { return true; };
};

bool shows_own_game(const Session& session) { return session.activity().traits().is_own_game; }

/// A flat board shows its room at a glance, and a cube has plenty until it is two thirds full.
bool is_room_short(const Session& session) {
    const Shape shape = session.stage().shape();
    return shape.is_cube() &&
           free_cells(shape, session.stage().position()) * 3 <= shape.cell_count();
}

using progress::Gauge;
constexpr auto gauge_rows = std::to_array<GaugeRow>({
    {Gauge::Score, draw_score},
    {Gauge::Best, draw_best, shows_own_game},
    {Gauge::TopTile, draw_top_tile},
    {Gauge::NextTile, draw_next_tile,
     [](const Session& session) { return session.stage().position().deck.next != no_tile; }},
    {Gauge::Moves, draw_moves},
    {Gauge::Pieces, draw_pieces},
    {Gauge::Goal, draw_goal},
    {Gauge::Rival, draw_rival,
     [](const Session& session) {
         return shows_own_game(session) && session.playing().rival() != nullptr;
     }},
    {Gauge::NextMedal, draw_next_medal, shows_own_game},
    {Gauge::Shortest, draw_shortest},
    {Gauge::Stars, draw_stars_in_reach, shows_own_game},
    {Gauge::Rating, draw_rating,
     [](const Session& session) { return shown_puzzle(session) != nullptr; }},
    {Gauge::Clock, draw_clock,
     [](const Session& session) {
         return shows_own_game(session) && session.preferences().settings().show_clock;
     }},
    {Gauge::FreeCells, draw_free_cells, is_room_short},
});

std::vector<GaugeRow> gauges_for(const Session& session, bool narrow) {
    constexpr std::size_t most_when_narrow = 4;
    const progress::Objective& objective = session.activity().objective();
    std::vector<GaugeRow> rows;
    for (const Gauge gauge : objective.header) {
        if (const GaugeRow& row = *std::ranges::find(gauge_rows, gauge, &GaugeRow::gauge);
            row.shows(session)) {
            rows.push_back(row);
        }
    }
    for (const Gauge spare : objective.spare_gauges) {
        if (narrow && rows.size() > most_when_narrow) {
            std::erase_if(rows, [&](const GaugeRow& row) { return row.gauge == spare; });
        }
    }
    return rows;
}

}  // namespace

void draw_header(Ui& ui) {
    Rect rest = ui.layout.header;
    const bool stacked = !ui.layout.title.is_empty();
    const std::vector<GaugeRow> cards = gauges_for(ui.session, rest.size().x < ui.px(420));
    const auto count = static_cast<int>(cards.size());
    const float width =
        stacked ? rest.size().x : std::min(rest.size().x - ui.px(160), ui.px(108.F * count));
    Rect row = cut_right(rest, width, ui.gap());
    ui.footprint.solids.push_back(row);
    // The toolbar, which has this button otherwise, has given way.
    if (!ui.session.navigation().is_at_game() && !row.is_empty()) {
        draw_home_button(ui, cut_left(row, ui.px(52), ui.px(6)));
    }
    for (int i = 0; i < count && !row.is_empty(); ++i) {
        cards[i].draw(ui, column_of(row, i, count, ui.px(6)));
    }

    const access::Outline::Decoration decoration(ui.outline);
    if (overlap(ui.layout.title, ui.layout.card)) {
        return;
    }
    const Rect place = stacked ? ui.layout.title : inset(rest, {ui.px(6), 0});
    const bool is_large =
        !stacked &&
        ui.pen.measure(ui.session.activity().title(), Type::Heading).x * 0.85F <= place.size().x;
    const Type type = is_large ? Type::Heading : Type::Strong;
    const std::string title = fitted_title(ui, type, place.size().x);
    ui.outline.set_title(title);
    ui.pen.text(place, title, type, ui.theme.text, stacked ? Align::Centre : Align::Left);
}

}  // namespace cube2048

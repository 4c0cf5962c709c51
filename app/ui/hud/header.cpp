#include <algorithm>

#include "app/play/stage/easing.hpp"
#include "app/session/phrases.hpp"
#include "app/session/status_line.hpp"
#include "app/ui/hud/hud.hpp"
#include "app/ui/kit/widgets.hpp"

namespace cube2048 {
namespace {

constexpr std::string_view detail_mark = " · ";

/// What is being played, with as much detail as fits.
std::string subtitle(const Ui& ui, float width) {
    const Game& game = ui.session.shown_game();
    if (ui.session.tutorial() != nullptr) {
        return ui.tr("Tutorial");
    }
    std::string text = mode_text(ui.tr, game.rules(), game.tags());
    if (ui.session.viewer() != nullptr) {
        text = ui.tr("Replay") + std::string(detail_mark) + text;
    } else if (game.assists() != Assists{}) {
        text += std::string(detail_mark) + ui.tr("assisted");
    }
    while (ui.pen.measure(text, Type::Caption).x > width &&
           text.rfind(detail_mark) != std::string::npos) {
        text.erase(text.rfind(detail_mark));
    }
    return text;
}

void draw_title(Ui& ui, Rect rect) {
    Rect name = cut_top(rect, ui.px(32));
    ui.pen.text(cut_left(name, ui.pen.measure("Cube ", Type::Heading).x + 1), "Cube", Type::Heading,
                ui.theme.text);
    ui.pen.text(name, "2048", Type::Heading, ui.theme.accent);
    const std::string& title = ui.session.shown_game().tags().title;
    const Rect line = cut_top(rect, ui.px(18));
    ui.pen.text(line, title.empty() ? subtitle(ui, line.size().x) : title,
                title.empty() ? Type::Caption : Type::Body, ui.theme.muted_text);
}

/// Each merge's points rise into the score.
void draw_gains(const Ui& ui, Rect card) {
    for (const auto& gain : ui.session.stage.gains()) {
        const glm::vec2 at(card.centre().x, card.max.y + ui.px(44 - 30 * ease_out(gain.time)));
        ui.pen.text(Rect::around(at, card.size() * 2.F), "+" + ui.tr.number(gain.subject),
                    Type::Heading, ui.theme.accent.faded(1 - gain.time * gain.time), Align::Centre);
    }
}

void draw_top_tile(const Ui& ui, Rect card, Rank top) {
    figure_card(ui, card, ui.tr("Top tile"), "", ui.theme.panel);
    const float width = std::min(card.size().x - ui.px(16), ui.px(66));
    const Rect chip = Rect::around(card.centre() + glm::vec2(0, ui.px(9)), {width, ui.px(25)});
    const TileColours colours =
        top == no_tile ? TileColours{ui.theme.control, ui.theme.text} : ui.theme.tile(top);
    ui.pen.fill(chip, colours.fill, ui.px(6));
    ui.pen.text(inset(chip, ui.px(3)), tile_text(top), Type::Strong, colours.ink, Align::Centre);
}

void draw_gauge(const Ui& ui, Rect card, Shape shape, const Board& board) {
    const int empty = empty_cells(shape, board);
    const bool crowded = is_crowded(shape, board);
    const Colour colour = crowded ? ui.theme.danger : ui.theme.good;
    figure_card(ui, card, ui.tr("Free cells"), "", ui.theme.panel);
    if (crowded) {
        ui.pen.outline(card, colour, ui.rounding(), ui.px(2));
    }
    Rect content = Rect::around(card.centre() + glm::vec2(0, ui.px(7.5F)),
                                {card.size().x - ui.px(20), ui.px(27)});
    const std::string figure = std::to_string(empty);
    const float width = ui.pen.measure(shape.cell_count() > 99 ? "000" : "00", Type::Heading).x + 1;
    ui.pen.text(cut_left(content, width, ui.px(5)), figure, Type::Heading,
                crowded ? colour : ui.theme.text, Align::Centre);
    meter(ui, inset(content, {0, ui.px(10)}),
          static_cast<float>(empty) / static_cast<float>(shape.cell_count()), colour);
}

}  // namespace

void draw_header(Ui& ui) {
    const Translator& tr = ui.tr;
    const Rules& rules = ui.session.shown_game().rules();
    const Position& position = ui.session.stage.position();
    const bool shows_best = ui.session.is_playing() && ui.session.game().tags().puzzle.empty();
    const int count = shows_best ? 5 : 4;

    Rect rest = ui.layout.header;
    const bool has_title = rest.size().x >= ui.px(600);
    const float room = rest.size().x - (has_title ? ui.px(146) : 0);
    const Rect cards = cut_right(
        rest, has_title ? std::min(room, ui.px(124) * static_cast<float>(count)) : room, ui.gap());
    ui.footprint.solids.push_back(cards);
    if (has_title) {
        draw_title(ui, rest);
    }

    int index = 0;
    const auto next_card = [&] { return column_of(cards, index++, count, ui.px(6)); };
    const Rect score = next_card();
    figure_card(ui, score, tr("Score"), tr.number(position.score), ui.theme.panel);
    draw_gains(ui, score);
    if (shows_best) {
        figure_card(
            ui, next_card(), ui.session.game().is_assisted() ? tr("Assisted best") : tr("Best"),
            tr.number(std::max(ui.session.store.best().score, position.score)), ui.theme.panel);
    }
    draw_top_tile(ui, next_card(), position.top);
    figure_card(ui, next_card(), rules.move_limit ? tr("Moves left") : tr("Moves"),
                tr.number(rules.move_limit ? *rules.move_limit - position.moves : position.moves),
                ui.theme.panel);
    draw_gauge(ui, next_card(), rules.shape, position.board);
}

}  // namespace cube2048

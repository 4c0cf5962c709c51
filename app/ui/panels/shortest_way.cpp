#include "app/ui/panels/shortest_way.hpp"

#include <numeric>

#include "app/session/commands.hpp"
#include "app/ui/kit/rect_layout.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/wording/advice_text.hpp"
#include "app/wording/exact_text.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/result_text.hpp"

namespace cube2048 {
namespace {

/// One of the two lines that part at the lost move.
struct LineColumn {
    std::string heading;
    Colour colour;
    std::vector<std::string> moves;
    Choice watch;
};

LineColumn played_column(const Ui& ui, const Reviewing& reviewing) {
    const Game& game = reviewing.game();
    const ExactReview& review = *reviewing.exact();
    const std::uint32_t listed =
        std::min(game.position().moves, review.ply + review.before.moves + 2);
    LineColumn column{reviewing.coach_moves().contains(review.ply) ? ui.tr("The coach played")
                                                                   : ui.tr("You played"),
                      ui.theme.danger,
                      {},
                      {ui.tr("Watch"), [ply = review.ply](Session& session) {
                           session.lessons().watch_reviewed(ply);
                       }}};
    for (std::uint32_t i = review.ply; i < listed; ++i) {
        const Ply ply = game.plies()[i];
        column.moves.push_back(action_text(ui.tr, {.move = ply.move, .hold = ply.hold},
                                           game.rules().shape, game.position().hold));
    }
    if (listed < game.position().moves) {
        column.moves.back() = "…";
    }
    return column;
}

LineColumn shortest_column(const Ui& ui, const Reviewing& reviewing) {
    const Game& game = reviewing.game();
    const ExactReview& review = *reviewing.exact();
    return {ui.tr("Shortest"),
            ui.theme.good,
            line_sentences(ui.tr, game.rules().shape, review.before.line,
                           game.plies()[review.ply].hold, game.position().hold),
            {ui.tr("Preview"), [](Session& session) { session.lessons().preview_shortest_way(); }}};
}

/// Moves of the same number lie level with each other.
void draw_columns(Ui& ui, const std::array<LineColumn, 2>& columns, std::uint32_t first_ply) {
    const float number_width = ui.px(22);
    const float pad = ui.px(8);
    const float width = column_of(ui.flow, 0, 2, ui.gap()).size().x - 2 * pad - number_width;
    std::vector<float> heights(std::max(columns[0].moves.size(), columns[1].moves.size()));
    for (const LineColumn& column : columns) {
        for (std::size_t i = 0; i < column.moves.size(); ++i) {
            heights[i] = std::max(
                heights[i], ui.pen.measure(column.moves[i], Type::Caption, width).y + ui.px(5));
        }
    }
    const Rect both = cut_top(
        ui.flow, std::reduce(heights.begin(), heights.end()) + ui.px(26) + 2 * pad, ui.px(6));
    for (int index = 0; const LineColumn& column : columns) {
        const Rect side = column_of(both, index++, 2, ui.gap());
        ui.pen.fill(side, mix(ui.theme.panel, column.colour, 0.14F), ui.rounding());
        Rect room = inset(side, pad);
        ui.pen.text(cut_top(room, ui.px(20), ui.px(6)), column.heading, Type::Strong,
                    ui.theme.text);
        for (std::size_t i = 0; i < column.moves.size(); ++i) {
            Rect row = cut_top(room, heights[i]);
            Rect number = cut_left(row, number_width);
            ui.pen.text(cut_top(number, ui.pen.measure("0", Type::Caption).y),
                        ui.tr.number(first_ply + i + 1), Type::Caption, ui.theme.muted_text);
            ui.pen.paragraph(row, column.moves[i], Type::Caption, ui.theme.text);
        }
    }
    button_rows(ui, {columns[0].watch, columns[1].watch}, 2);
}

}  // namespace

void draw_shortest_way(Ui& ui, const Reviewing& reviewing) {
    const Session& session = ui.session;
    const Game& game = reviewing.game();
    const ExactReview& review = *reviewing.exact();
    if (review.best.status == Way::Status::Reached) {
        return;
    }
    ui.paragraph(exact_review_text(ui.tr, game, review), Type::Strong, ui.theme.text);
    if (review.status != ExactReview::Status::Lost) {
        return;
    }
    if (is_review_a_hint(session, game)) {
        const std::string cost =
            progress::earns_stars(progress::kind_of(game))
                ? star_cost_text(ui.tr)
                : help_cost_text(ui.tr, session.result(), session.store().results());
        if (button(ui, ui.control_row(), with_details({ui.tr("Take the hint"), cost}))) {
            ui.send(reveal_review);
        }
        return;
    }
    ui.paragraph(way_text(ui.tr, game.rules(), review.before), Type::Body, ui.theme.muted_text);
    draw_columns(ui, {played_column(ui, reviewing), shortest_column(ui, reviewing)}, review.ply);
    if (button(ui, ui.control_row(), ui.tr("Try again from here"))) {
        ui.send([ply = review.ply](Session& target) {
            play_on_from(target, target.lessons().reviewing()->game(), ply);
        });
    }
    ui.space();
}

}  // namespace cube2048

#include <algorithm>
#include <cmath>

#include "app/session/commands.hpp"
#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

Colour grade_colour(const Theme& theme, Grade grade) {
    return theme.grades[static_cast<int>(grade)];
}

/// The mean health of each of up to `count` stretches of the game.
std::vector<float> health_curve(const Review& review, std::size_t count) {
    const std::size_t moves = review.moves.size();
    count = std::min(count, moves);
    std::vector<float> curve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first = i * moves / count;
        const std::size_t end = (i + 1) * moves / count;
        for (std::size_t move = first; move < end; ++move) {
            curve[i] += review.moves[move].health / static_cast<float>(end - first);
        }
    }
    return curve;
}

void draw_grades(Ui& ui, const Review& review) {
    Rect row = ui.row(72);
    figure_card(ui, cut_left(row, ui.px(112), ui.px(14)), ui.tr("Accuracy"),
                std::to_string(std::lround(review.accuracy)) + "%", ui.theme.control);
    cut_top(row, ui.px(4));
    Rect bar = cut_top(row, ui.px(10), ui.px(10));
    const float per_move = bar.size().x / static_cast<float>(review.moves.size());
    for (const Grade grade : all_grades) {
        const Colour colour = grade_colour(ui.theme, grade);
        ui.pen.fill(cut_left(bar, per_move * static_cast<float>(review.count(grade))), colour);
        Rect cell = column_of(row, static_cast<int>(grade), all_grades.size(), ui.px(4));
        ui.pen.text(cut_top(cell, ui.px(20)), ui.tr.number(review.count(grade)), Type::Strong,
                    ui.theme.text, Align::Centre);
        ui.pen.text(cut_top(cell, ui.px(18)), grade_text(ui.tr, grade), Type::Caption,
                    ui.theme.muted_text, Align::Centre);
        ui.pen.fill(narrowed(cut_top(cell, ui.px(3)), ui.px(24)), colour, ui.px(1.5F));
    }
}

class ReviewPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Game review"); }
    float width() const override { return 680; }

    void draw(Ui& ui) override {
        if (ui.session.reviewing() == nullptr) {
            return;
        }
        const Reviewing& reviewing = *ui.session.reviewing();
        if (!reviewing.result()) {
            draw_progress(ui, reviewing);
            return;
        }
        const Review& review = *reviewing.result();
        if (review.moves.empty()) {
            ui.paragraph(ui.tr("Make some moves first, and the coach will grade each one."),
                         Type::Body, ui.theme.muted_text);
            return;
        }
        draw_grades(ui, review);
        ui.section(ui.tr("Health of the position, move by move"));
        draw_health(ui, review);
        ui.section(review.costliest.empty() ? ui.tr("No move cost you much.")
                                            : ui.tr("The moves that cost most"));
        for (const CostlyMove& costly : review.costliest) {
            draw_costly_move(ui, reviewing, costly);
        }
    }

private:
    static void draw_progress(Ui& ui, const Reviewing& reviewing) {
        const std::uint32_t moves = reviewing.game().position().moves;
        ui.paragraph(
            ui.tr.plural("The coach is grading {} move…", "The coach is grading {} moves…", moves));
        meter(ui, ui.row(10), reviewing.progress(), ui.theme.accent);
        ui.space();
        if (button(ui, ui.control_row(), ui.tr("Cancel"))) {
            ui.session.close_screen();
        }
    }

    /// Clicking the graph opens the replay at that move.
    static void draw_health(Ui& ui, const Review& review) {
        const std::vector<float> curve = health_curve(review, 200);
        const Rect frame = ui.row(104);
        const Touch state = touch(ui, {frame, ui.tr("Watch")});
        ui.pen.fill(frame, touched(ui, mix(ui.theme.panel, ui.theme.control, 0.5F), state),
                    ui.rounding());
        const Rect plot = inset(frame, ui.px(10));
        const auto point = [&](std::size_t index) {
            const float along =
                (static_cast<float>(index) + 0.5F) / static_cast<float>(curve.size());
            return plot.min + plot.size() * glm::vec2(along, 1 - curve[index]);
        };
        std::vector<glm::vec2> line;
        for (std::size_t i = 0; i < curve.size(); ++i) {
            const Rect strip =
                column_of(plot, static_cast<int>(i), static_cast<int>(curve.size()), 0);
            ui.pen.fill({{strip.min.x, point(i).y}, strip.max}, ui.theme.good.faded(0.14F));
            line.push_back(point(i));
        }
        ui.pen.line(line, ui.theme.good, ui.px(2));
        for (const CostlyMove& costly : review.costliest) {
            const glm::vec2 at = point(costly.ply * curve.size() / review.moves.size());
            ui.pen.disc(at, ui.px(6.5F), ui.theme.panel);
            ui.pen.disc(at, ui.px(5), grade_colour(ui.theme, review.moves[costly.ply].grade));
        }
        if (state.chosen()) {
            const float share = state.clicked ? pointer_share(plot) : 0;
            ui.session.watch_reviewed(
                static_cast<std::uint32_t>(share * static_cast<float>(review.moves.size())));
        }
    }

    static void draw_costly_move(Ui& ui, const Reviewing& reviewing, const CostlyMove& costly) {
        const Translator& tr = ui.tr;
        const Game& game = reviewing.game();
        const Grade grade = reviewing.result()->moves[costly.ply].grade;

        const std::string again = tr("Try again from here");
        Rect row = cut_top(ui.flow, ui.px(ui.target(32)), ui.px(2));
        const Rect again_rect =
            cut_right(row, std::min(button_width(ui, again), row.size().x * 0.38F), ui.px(6));
        const Rect show_rect = cut_right(row, button_width(ui, tr("Show")), ui.px(6));
        ui.pen.disc(cut_left(row, ui.px(10), ui.gap()).centre(), ui.px(5),
                    grade_colour(ui.theme, grade));
        ui.pen.text(row, tr("Move {}: {}", tr.number(costly.ply + 1), grade_text(tr, grade)),
                    Type::Strong, ui.theme.text);
        ui.paragraph(correction_text(tr, game, costly, game.plies()[costly.ply].hold),
                     Type::Caption, ui.theme.muted_text);
        if (button(ui, show_rect, tr("Show"))) {
            ui.session.watch_reviewed(costly.ply);
        }
        if (button(ui, again_rect, again)) {
            play_on_from(ui.session, game, costly.ply);
        }
    }
};

}  // namespace

std::unique_ptr<Panel> review_panel() { return std::make_unique<ReviewPanel>(); }

}  // namespace cube2048

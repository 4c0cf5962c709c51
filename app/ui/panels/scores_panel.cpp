#include <algorithm>
#include <span>

#include "app/session/phrases.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// One bar for each of the latest games, as tall as its score and coloured as its top tile.
void draw_results_chart(Ui& ui, std::span<const store::Result> results) {
    Rect chart = ui.row(150);
    ui.pen.fill(chart, mix(ui.theme.panel, ui.theme.control, 0.5F), ui.rounding());
    chart = inset(chart, {ui.px(12), ui.px(6)});
    if (results.empty()) {
        ui.pen.text(chart, ui.tr("No games yet."), Type::Body, ui.theme.muted_text, Align::Centre);
        return;
    }
    results = results.last(std::min<std::size_t>(results.size(), 60));
    const auto score_of = [](const store::Result& result) { return result.reached.score; };
    const std::uint64_t highest =
        std::max<std::uint64_t>(score_of(std::ranges::max(results, {}, score_of)), 1);
    const auto date = [](const store::Result& result) {
        return store::date_text(std::chrono::floor<std::chrono::days>(result.when));
    };

    ui.pen.text(cut_top(chart, ui.px(20)), ui.tr.plural("{} point", "{} points", highest),
                Type::Caption, ui.theme.muted_text);
    const Rect bars = cut_top(chart, chart.size().y - ui.px(20));
    ui.pen.fill({bars.min, {bars.max.x, bars.min.y + 1}}, ui.theme.muted_text.faded(0.3F));
    ui.pen.text(chart, date(results.front()), Type::Caption, ui.theme.muted_text);
    ui.pen.text(chart, date(results.back()), Type::Caption, ui.theme.muted_text, Align::Right);
    for (int i = 0; i < std::ssize(results); ++i) {
        Rect bar =
            narrowed(column_of(bars, i, static_cast<int>(results.size()), ui.px(2)), ui.px(36));
        const float share = static_cast<float>(score_of(results[i])) / static_cast<float>(highest);
        bar.min.y = bar.max.y - std::max(bar.size().y * share, ui.px(3));
        ui.pen.fill(bar, ui.theme.tile(std::max<int>(results[i].reached.top, 1)).fill, ui.px(3));
    }
}

class ScoresPanel : public Panel {
public:
    explicit ScoresPanel(Session& session) {
        session.store.refresh();
        scores_ = session.store.scores();
        const auto current = std::ranges::find(scores_, store::RuleSet::of(session.game()),
                                               &store::RuleSetScores::rule_set);
        if (current != scores_.end()) {
            chosen_ = static_cast<int>(current - scores_.begin());
        }
        assisted_ =
            !scores_.empty() && (scores_[chosen_].unassisted.games == 0 ||
                                 (current != scores_.end() && session.game().is_assisted()));
    }

    std::string title(const Ui& ui) const override { return ui.tr("Scores"); }
    float width() const override { return 600; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        if (scores_.empty()) {
            ui.paragraph(tr("No games yet."), Type::Body, ui.theme.muted_text);
            return;
        }
        std::vector<std::string> names;
        names.reserve(scores_.size());
        for (const store::RuleSetScores& scores : scores_) {
            names.push_back(scores.rule_set.daily ? tr("Daily cube")
                                                  : mode_text(tr, scores.rule_set.rules, {}));
        }
        chosen_ = stepper(ui, ui.row(36), tr("Rules"), names, chosen_).value_or(chosen_);
        const std::vector kinds{tr("On your own"),
                                tr("With undo, hints, changed odds or a set position")};
        assisted_ = stepper(ui, ui.row(36), tr("Help"), kinds, assisted_ ? 1 : 0)
                        .value_or(assisted_ ? 1 : 0) == 1;

        const store::Ranking& ranking =
            assisted_ ? scores_[chosen_].assisted : scores_[chosen_].unassisted;
        const Rect row = ui.row(64);
        figure_card(ui, column_of(row, 0, 4, ui.gap()), tr("Best"), tr.number(ranking.best.score),
                    ui.theme.control);
        figure_card(ui, column_of(row, 1, 4, ui.gap()), tr("Top tile"), tile_text(ranking.best.top),
                    ui.theme.control);
        figure_card(ui, column_of(row, 2, 4, ui.gap()), tr("Games"), tr.number(ranking.games),
                    ui.theme.control);
        figure_card(ui, column_of(row, 3, 4, ui.gap()), tr("Wins"), tr.number(ranking.wins),
                    ui.theme.control);
        draw_results_chart(ui, ranking.results);
    }

private:
    std::vector<store::RuleSetScores> scores_;
    int chosen_ = 0;
    bool assisted_ = false;
};

}  // namespace

std::unique_ptr<Panel> scores_panel(Session& session) {
    return std::make_unique<ScoresPanel>(session);
}

}  // namespace cube2048

#include <algorithm>
#include <cmath>
#include <span>

#include "app/progress/achievements.hpp"
#include "app/progress/puzzle_rating.hpp"
#include "app/progress/trends.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

using progress::Medal;

struct Plot {
    std::string title;
    /// Oldest first.
    std::vector<double> values;
    std::function<std::string(double)> text;
    /// What to do to get a first point.
    std::string invitation;
    /// How many values the line is the mean of.
    int smoothing = 5;
};

/// The latest values as dots, under a line through their running mean.
void draw_plot(const Ui& ui, Rect card, const Plot& plot) {
    constexpr std::size_t most_points = 60;

    ui.pen.fill(card, mix(ui.theme.panel, ui.theme.control, 0.5F), ui.rounding());
    Rect room = inset(card, {ui.px(10), ui.px(8)});
    Rect top = cut_top(room, ui.px(20), ui.px(8));
    if (!plot.values.empty()) {
        ui.pen.text(cut_right(top, ui.px(48)), plot.text(plot.values.back()), Type::Strong,
                    ui.theme.accent, Align::Right);
    }
    ui.pen.text(top, plot.title, Type::Strong, ui.theme.text);
    if (plot.values.empty()) {
        // A hint of the line that is to come.
        std::vector<glm::vec2> ghost;
        for (const glm::vec2& at : {glm::vec2(0, 1),
                                    {0.2F, 0.8F},
                                    {0.4F, 0.9F},
                                    {0.62F, 0.62F},
                                    {0.8F, 0.7F},
                                    {1, 0.4F}}) {
            ghost.push_back(inset(room, ui.px(4)).min + at * inset(room, ui.px(4)).size());
            ui.pen.disc(ghost.back(), ui.px(3.5F), mix(ui.theme.control, ui.theme.accent, 0.2F));
        }
        ui.pen.line(ghost, mix(ui.theme.control, ui.theme.accent, 0.2F), ui.px(2));
        ui.pen.paragraph(room, plot.invitation, Type::Caption, ui.theme.muted_text);
        return;
    }
    const auto values = std::span(plot.values).last(std::min(plot.values.size(), most_points));
    const auto [least, most] = std::ranges::minmax(values);
    const access::Outline::Decoration decoration(ui.outline);
    Rect scale = cut_left(room, ui.px(34), ui.px(6));
    const double range = most - least;
    if (range > 0) {
        ui.pen.text(cut_top(scale, ui.px(14), scale.size().y - ui.px(28)), plot.text(most),
                    Type::Caption, ui.theme.muted_text);
    }
    ui.pen.text(scale, plot.text(least), Type::Caption, ui.theme.muted_text);
    room = inset(room, {ui.px(3), ui.px(7)});
    const auto count = static_cast<int>(values.size());
    const auto point = [&](int index, double value) {
        return room.min + room.size() * glm::vec2((index + 0.5) / count,
                                                  range > 0 ? (most - value) / range : 0.5);
    };
    std::vector<glm::vec2> mean;
    for (const double value : progress::running_mean(values, plot.smoothing)) {
        const auto index = static_cast<int>(mean.size());
        mean.push_back(point(index, value));
        ui.pen.disc(point(index, values[index]), ui.px(count < 8 ? 4 : 2.5F), ui.theme.accent);
    }
    ui.pen.line(mean, ui.theme.good, ui.px(2));
}

void draw_medal_counts(Ui& ui, const progress::Trends& trends) {
    const Rect row = ui.row(56);
    for (int column = 0;
         const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold, Medal::BeatPar}) {
        const Rect card = column_of(row, column++, 4, ui.px(6));
        figure_card(ui, card, medal_name(ui.tr, medal), "", ui.theme.control);
        const std::string count = ui.tr.number(trends.medals(medal));
        Rect room =
            narrowed(figure_room(ui, card), ui.px(28) + ui.pen.measure(count, Type::Heading).x);
        draw_medal(ui, cut_left(room, ui.px(22), ui.px(5)).centre(), ui.px(10), medal);
        ui.pen.text(room, count, Type::Heading, ui.theme.text);
    }
}

void draw_habits(Ui& ui, const std::vector<progress::HabitTrend>& habits) {
    using Way = progress::HabitTrend::Way;
    ui.section(ui.tr("Habits, in every 100 moves"));
    if (habits.empty()) {
        ui.paragraph(ui.tr("Review your games, and the habits that cost you most appear here."),
                     Type::Caption, ui.theme.muted_text);
    }
    for (const progress::HabitTrend& habit : habits) {
        Rect row = ui.row(32);
        const bool fading = habit.way == Way::Fading;
        const bool steady = habit.way == Way::Steady;
        ui.pen.text(cut_right(row, ui.px(72), ui.gap()),
                    steady   ? ui.tr("steady")
                    : fading ? ui.tr("fading")
                             : ui.tr("growing"),
                    Type::Body,
                    steady   ? ui.theme.muted_text
                    : fading ? ui.theme.good
                             : ui.theme.danger,
                    Align::Right);
        ui.pen.text(cut_right(row, ui.px(34), ui.gap()), ui.tr.decimal(habit.recent, 1),
                    Type::Strong, ui.theme.text, Align::Right);
        ui.pen.label(row, ui.tr(habit.name), Type::Body, ui.theme.text);
    }
}

void draw_achievement(Ui& ui, Rect card, const progress::Achievement& achievement) {
    const bool earned = achievement.is_earned();
    // A stop for the focus, so that keys and a gamepad can scroll through the list.
    touch(ui, {.rect = card, .label = ui.tr(achievement.name), .role = access::Role::Note});
    ui.pen.fill(card, mix(ui.theme.panel, ui.theme.control, earned ? 1 : 0.45F), ui.rounding());
    Rect room = inset(card, {ui.px(10), ui.px(6)});
    const glm::vec2 mark = cut_left(room, ui.px(24), ui.px(10)).centre();
    earned ? draw_tick(ui, mark, ui.px(12)) : draw_medal(ui, mark, ui.px(11), Medal::None);
    Rect top = cut_top(room, ui.px(20));
    if (!earned && achievement.reached > 0 && achievement.target > 1) {
        meter(ui, inset(cut_right(top, ui.px(44), ui.px(6)), {0, ui.px(7)}),
              static_cast<float>(achievement.reached) / static_cast<float>(achievement.target),
              ui.theme.accent);
    }
    ui.pen.text(top, ui.tr(achievement.name), Type::Strong,
                earned ? ui.theme.text : ui.theme.muted_text);
    ui.pen.label(room, ui.tr(achievement.line), Type::Caption, ui.theme.muted_text);
}

class ProgressPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Progress"); }

    void draw(Ui& ui) override {
        catch_up(ui);
        const Translator& tr = ui.tr;
        if (due_ > 0 &&
            button(ui, ui.row(46),
                   tr.plural("Try {} missed position again", "Try {} missed positions again", due_),
                   {.weight = Weight::Main})) {
            ui.send([](Session& session) { session.lessons().drill_due(); });
        }
        const bool wide = ui.flow.size().x >= ui.px(600);
        Rect row;
        for (int i = 0; i < std::ssize(plots_); ++i) {
            row = wide && i > 0 ? row : ui.row(wide ? 132 : 108);
            const Rect card = wide ? column_of(row, i, 3, ui.gap()) : row;
            touch(ui, {.rect = card, .label = plots_[i].title, .role = access::Role::Note});
            draw_plot(ui, card, plots_[i]);
        }
        draw_medal_counts(ui, trends_);
        const progress::Progress& progress = ui.session.progress();
        figure_row(ui, ui.row(56),
                   {{tr("Daily streak"),
                     tr.number(progress.streaks.current(ui.session.store().local_now()))},
                    {tr("Longest"), tr.number(progress.streaks.longest())},
                    {tr("Stars"), tr.number(progress.journey.stars(progress::journey()))},
                    {tr("Puzzles"), tr.number(progress.solved_puzzles.size())}});
        draw_habits(ui, trends_.habits);

        ui.section(tr("Achievements: {} of {}",
                      std::ranges::count_if(achievements_, &progress::Achievement::is_earned),
                      achievements_.size()));
        const int columns = wide ? 2 : 1;
        for (int i = 0; i < std::ssize(achievements_); ++i) {
            row = i % columns == 0 ? ui.row(62) : row;
            draw_achievement(ui, column_of(row, i % columns, columns, ui.gap()), achievements_[i]);
        }
    }

private:
    void catch_up(const Ui& ui) {
        const store::Store& store = ui.session.store();
        if (std::exchange(revision_, store.revision()) == store.revision()) {
            return;
        }
        const Translator& tr = ui.tr;
        trends_ = progress::tally_trends(store.results());
        achievements_ = progress::tally_achievements(store.results(), store.drills());
        due_ = progress::due_drills(store.drills(), store.today()).size();
        plots_ = {
            {tr("Accuracy"),
             {},
             [&tr](double value) { return tr.percent(value); },
             tr("Review a game to measure it.")},
            {tr("Moves against par"),
             {},
             [&tr](double value) { return tr.decimal(value, 1) + "×"; },
             tr("Finish a Scramble with no help.")},
            {tr("Puzzle rating"),
             {},
             [&tr](double value) { return tr.decimal(value, 0); },
             tr("Try a puzzle to get one."),
             // A rating has its past in it already, and a mean of it would rise through a miss.
             1}};
        for (const progress::AccuracyPoint& point : trends_.accuracy) {
            plots_[0].values.push_back(point.accuracy);
        }
        for (const progress::ParPoint& point : trends_.against_par) {
            plots_[1].values.push_back(point.ratio());
        }
        for (const progress::RatedAttempt& attempt :
             progress::puzzle_rating_history(store.results(), ui.session.game().tags().id)) {
            plots_[2].values.push_back(attempt.rating);
        }
    }

    std::optional<std::uint64_t> revision_;
    progress::Trends trends_;
    std::vector<progress::Achievement> achievements_;
    std::vector<Plot> plots_;
    std::size_t due_ = 0;
};

}  // namespace

std::unique_ptr<Panel> progress_panel() { return std::make_unique<ProgressPanel>(); }

}  // namespace cube2048

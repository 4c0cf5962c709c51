#include <array>

#include "app/progress/scramble.hpp"
#include "app/session/commands.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/scramble_figures.hpp"
#include "app/wording/game_names.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

namespace chrono = std::chrono;
using progress::Date;

/// How far back the calendar goes.
constexpr int calendar_months = 24;

constexpr std::array month_names{msgid("January"), msgid("February"), msgid("March"),
                                 msgid("April"),   msgid("May"),      msgid("June"),
                                 msgid("July"),    msgid("August"),   msgid("September"),
                                 msgid("October"), msgid("November"), msgid("December")};
constexpr std::array weekday_names{msgid("Mon"), msgid("Tue"), msgid("Wed"), msgid("Thu"),
                                   msgid("Fri"), msgid("Sat"), msgid("Sun")};

SessionCommand playing_dated(progress::Mode mode, Date date) {
    return [mode, date](Session& session) { play_dated(session, mode, date); };
}

const progress::GameResult* first_attempt(const Ui& ui, Date date) {
    const auto& dailies = ui.session.progress().dailies;
    const auto found = dailies.find(date);
    return found == dailies.end() ? nullptr : &found->second;
}

void draw_today(Ui& ui, Date today) {
    const progress::GameResult* attempt = first_attempt(ui, today);
    const SessionCommand play = playing_dated(progress::Mode::Daily, today);
    if (attempt != nullptr && (attempt->won || attempt->finished)) {
        draw_scramble_figures(ui, *attempt, attempt->win);
        button_rows(
            ui,
            {{ui.tr("Share result"),
              [result = *attempt](Session& session) { share_result(session, result); }, true},
             {ui.tr("Practise it"), play}},
            2);
        return;
    }
    const int streak = ui.session.progress().streak(today);
    ui.paragraph(
        ui.tr.plural("Today: {} piece.", "Today: {} pieces.",
                     progress::daily_scramble_rules(today).scramble) +
            " " + ui.tr("Only your first attempt counts.") +
            (streak > 0 ? " " + ui.tr.plural("Streak: {} day.", "Streak: {} days.", streak) : ""),
        Type::Body, ui.theme.muted_text);
    if (button(ui, ui.row(48),
               attempt != nullptr ? ui.tr("Continue today's") : ui.tr("Play today's"),
               {.icon = Icon::Play, .primary = true})) {
        ui.send(play);
    }
}

void draw_day(Ui& ui, Rect rect, Date date, Date today) {
    const std::string number =
        std::to_string(static_cast<unsigned>(chrono::year_month_day(date).day()));
    if (date > today) {
        const access::Outline::Decoration decoration(ui.outline);
        ui.pen.text(rect, number, Type::Body, ui.theme.muted_text.faded(0.4F), Align::Centre);
        return;
    }
    const progress::Progress& progress = ui.session.progress();
    const Touch state = touch(ui, {rect, ui.tr.date(date)});
    const Rect face = inset(rect, ui.px(2));
    const Colour ground = progress.streak_days.contains(date)
                              ? mix(ui.theme.control, ui.theme.good, 0.3F)
                              : ui.theme.control;
    ui.pen.fill(face, touched(ui, ground, state), ui.px(8));
    if (date == today) {
        ui.pen.outline(face, ui.theme.accent, ui.px(8), ui.px(2));
    }
    ui.pen.text(face, number, Type::Body, ui.theme.text, Align::Centre);
    if (const progress::GameResult* attempt = first_attempt(ui, date)) {
        const glm::vec2 corner(face.max.x - ui.px(7), face.min.y + ui.px(7));
        if (const progress::Medal medal = attempt->earned().medal; medal != progress::Medal::None) {
            draw_medal(ui, corner, ui.px(8), medal);
        } else if (attempt->earned().solved) {
            draw_tick(ui, corner, ui.px(7));
        }
    }
    if (state.chosen()) {
        ui.send(playing_dated(progress::Mode::Daily, date));
    }
}

void draw_month(Ui& ui, chrono::year_month month, Date today) {
    // Seven fingertips are wider than a small phone's panel within its margins.
    const auto week_row = [&](float units) {
        const Rect row = cut_top(ui.flow, ui.px(units));
        return Rect::around(row.centre(),
                            {std::max(row.size().x, ui.px(7 * ui.target(0) + 1)), row.size().y});
    };
    Rect row = week_row(20);
    for (int column = 0; column < 7; ++column) {
        ui.pen.text(column_of(row, column, 7, 0), ui.tr(weekday_names[column]), Type::Caption,
                    ui.theme.muted_text, Align::Centre);
    }
    for (Date date = month / 1; date <= Date(month / chrono::last); date += chrono::days(1)) {
        const auto column = static_cast<int>(chrono::weekday(date).iso_encoding()) - 1;
        row = column == 0 || date == Date(month / 1) ? week_row(ui.target(40)) : row;
        draw_day(ui, column_of(row, column, 7, 0), date, today);
    }
    ui.space(8);
}

class DailyPanel : public Panel {
public:
    explicit DailyPanel(Date today) : today_(today) {}

    std::string title(const Ui& ui) const override { return ui.tr("Daily"); }

    void draw(Ui& ui) override {
        draw_today(ui, today_);
        ui.space();
        std::vector<std::string> names;
        names.reserve(calendar_months);
        for (int i = 0; i < calendar_months; ++i) {
            const chrono::year_month month = month_at(i);
            // TRANSLATORS: A month's name and a year: "March 2026".
            names.push_back(ui.tr("{0} {1}",
                                  ui.tr(month_names[static_cast<unsigned>(month.month()) - 1]),
                                  static_cast<int>(month.year())));
        }
        month_ = stepper(ui, ui.control_row(36), ui.tr("Month"), names, month_).value_or(month_);
        draw_month(ui, month_at(month_), today_);
        ui.paragraph(ui.tr("Mondays are easy and Sundays hard. A past day can be played, but does "
                           "not mend the streak."),
                     Type::Caption, ui.theme.muted_text);
        draw_sprint(ui);
    }

private:
    chrono::year_month month_at(int index) const {
        const chrono::year_month_day day(today_);
        return day.year() / day.month() - chrono::months(calendar_months - 1 - index);
    }

    void draw_sprint(Ui& ui) const {
        const progress::ModeRow& sprint = progress::mode_row(progress::Mode::Sprint);
        const auto& sprints = ui.session.progress().sprints;
        const auto played = sprints.find(today_);
        const std::string line =
            played == sprints.end()
                ? ui.tr(sprint.line)
                : ui.tr("Your best today: {}", ui.tr.number(played->second.reached.score));
        Rect row = ui.row(48);
        if (button(ui, cut_left(row, ui.px(104), ui.px(12)), ui.tr(sprint.name))) {
            ui.send(playing_dated(sprint.mode, today_));
        }
        const access::Outline::Caption caption(ui.outline);
        const float height = ui.pen.measure(line, Type::Caption, row.size().x).y;
        ui.pen.paragraph(Rect::around(row.centre(), {row.size().x, height}), line, Type::Caption,
                         ui.theme.muted_text);
    }

    Date today_;
    int month_ = calendar_months - 1;
};

}  // namespace

std::unique_ptr<Panel> daily_panel(const Session& session) {
    return std::make_unique<DailyPanel>(session.store().today());
}

}  // namespace cube2048

#include <array>

#include "app/progress/daily.hpp"
#include "app/progress/scramble.hpp"
#include "app/session/commands.hpp"
#include "app/session/landscapes.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"
#include "app/ui/panels/scramble_figures.hpp"
#include "app/ui/panels/standings.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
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

const progress::DailyStanding* solved_daily(const Ui& ui, Date date) {
    const auto& dailies = ui.session.progress().dailies;
    const auto found = dailies.find(date);
    return found != dailies.end() && found->second.is_solved() ? &found->second : nullptr;
}

const progress::GameResult* daily_scramble_of(const Ui& ui, Date date) {
    const auto& scrambles = ui.session.progress().daily_scrambles;
    const auto found = scrambles.find(date);
    return found == scrambles.end() ? nullptr : &found->second;
}

void draw_sending(Ui& ui, const std::function<Outbox::MakeText(const Session&)>& text,
                  Choice play) {
    button_rows(ui,
                {{ui.tr("Share result"),
                  [text](Session& session) { session.outbox().share(text(session)); },
                  !play.primary, Icon::Share},
                 {ui.tr("Copy"), [text](Session& session) { session.outbox().copy(text(session)); },
                  false, Icon::Copy},
                 std::move(play)},
                3);
}

/// The landscape that the day is played in, with the streak over it.
void draw_banner(Ui& ui, Date date) {
    // Where it has a column to itself, it is a picture and not a strip.
    const bool is_tall = ui.layout.size.x > ui.layout.size.y && ui.layout.size.y > ui.px(520);
    const Rect banner = ui.row(is_tall ? 170 : ui.layout.size.y > ui.px(640) ? 112 : 76);
    const float unit = banner.size().y * (is_tall ? 0.29F : 0.34F);
    const glm::vec2 focus(is_tall ? banner.centre().x : banner.max.x - 1.9F * unit,
                          banner.centre().y);
    draw_vista(ui, banner, landscape_of({.mode = progress::Mode::Daily, .date = date}), focus, unit,
               ui.theme.panel);
    draw_picture(ui, Rect::around(focus, glm::vec2(2.3F * unit)), Picture::Journey);
    Rect words = inset(banner, ui.px(10));
    words.max.x -= is_tall ? 0 : 3 * unit;
    const std::string streak = as_sentence(streak_text(ui));
    const glm::vec2 extent = ui.pen.measure(streak, Type::Caption, words.size().x - ui.px(12));
    const Rect pill{words.min, words.min + extent + glm::vec2(ui.px(13), ui.px(8))};
    ui.pen.fill(pill, ui.theme.panel.faded(0.85F), ui.px(9));
    ui.pen.paragraph(inset(pill, {ui.px(6), ui.px(4)}), streak, Type::Caption, ui.theme.text);
}

/// What the player made of a day, and the way to play it.
void draw_chosen_day(Ui& ui, Date date, Date today) {
    const Translator& tr = ui.tr;
    draw_banner(ui, date);
    Rect top = ui.row(26);
    const progress::DailyStanding* daily = solved_daily(ui, date);
    if (daily != nullptr) {
        const Rect stars = cut_right(top, ui.px(78), ui.gap());
        ui.outline.add({.name = stars_text(tr, daily->record.stars), .rect = stars});
        draw_stars(ui, stars, daily->record.stars, ui.theme.panel);
    }
    ui.pen.text(top, game_name(tr, {.mode = progress::Mode::Daily, .date = date}, {}), Type::Strong,
                ui.theme.text);
    const bool waits = date == today && is_daily_waiting(ui.session);
    const SessionCommand play =
        date == today ? play_todays_daily : SessionCommand([date](Session& session) {
            play_dated(session, progress::Mode::Daily, date);
        });
    const std::string best = tr("best {}", progress::daily_row(date).best);
    if (daily != nullptr) {
        ui.paragraph(with_details({tr.plural("{} move", "{} moves", daily->fewest_moves), best}),
                     Type::Body, ui.theme.muted_text);
        draw_sending(ui, [date](const Session& session) { return daily_to_share(session, date); },
                     {waits ? tr("Play today's") : tr("Play again"), play, waits});
    } else if (const progress::GameResult* scramble = daily_scramble_of(ui, date);
               scramble != nullptr && (scramble->won || scramble->finished)) {
        draw_scramble_figures(ui, *scramble, scramble->win);
        draw_sending(ui,
                     [result = *scramble](const Session& session) {
                         return result_to_share(session, result);
                     },
                     {tr("Play"), play});
    } else {
        ui.paragraph(date == today ? tr("Gentle on Monday, and deep on Sunday.")
                                   : tr("A past day earns stars, but no streak."),
                     Type::Body, ui.theme.muted_text);
        button_rows(ui, {{date == today ? tr("Play today's") : tr("Play"), play, true, Icon::Play}},
                    1);
    }
}

/// True if it is pressed.
bool draw_day(Ui& ui, Rect rect, Date date, Date today, bool is_chosen) {
    const std::string number =
        std::to_string(static_cast<unsigned>(chrono::year_month_day(date).day()));
    const progress::GameResult* scramble = daily_scramble_of(ui, date);
    if (scramble == nullptr && (date > today || (date < progress::first_daily && date != today))) {
        const access::Outline::Decoration decoration(ui.outline);
        ui.pen.text(rect, number, Type::Body, ui.theme.muted_text.faded(0.55F), Align::Centre);
        return false;
    }
    const progress::DailyStanding* daily = solved_daily(ui, date);
    const Touch state =
        touch(ui, {.rect = rect,
                   .label = ui.tr.date(date),
                   .detail = daily != nullptr ? stars_text(ui.tr, daily->record.stars) : ""});
    Rect face = inset(rect, ui.px(2));
    const bool beckons = date == today && daily == nullptr;
    const Colour ground = beckons ? ui.theme.primary.fill
                          : ui.session.progress().streaks.contains(date)
                              ? mix(ui.theme.panel, ui.theme.primary.fill, 0.28F)
                              : ui.theme.control;
    ui.pen.fill(face, touched(ui, ground, state), ui.px(8));
    if (is_chosen || date == today) {
        ui.pen.outline(face, is_chosen ? ui.theme.accent : ui.theme.muted_text, ui.px(8), ui.px(2));
    }
    const glm::vec2 corner(face.max.x - ui.px(7), face.min.y + ui.px(7));
    ui.pen.text(daily != nullptr ? cut_top(face, face.size().y * 0.6F) : face, number, Type::Strong,
                beckons ? ui.theme.primary.ink : ui.theme.text, Align::Centre);
    if (daily != nullptr) {
        draw_stars(ui, Rect::around(face.centre() - glm::vec2(0, ui.px(2)), {ui.px(32), ui.px(10)}),
                   daily->record.stars, ground);
    } else if (scramble != nullptr && scramble->earned().medal != progress::Medal::None) {
        draw_medal(ui, corner, ui.px(8), scramble->earned().medal);
    } else if (scramble != nullptr && scramble->earned().solved) {
        draw_tick(ui, corner, ui.px(7));
    }
    return state.chosen();
}

/// Returns the day that is pressed.
std::optional<Date> draw_month(Ui& ui, chrono::year_month month, Date today, Date chosen) {
    std::optional<Date> pressed;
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
        if (draw_day(ui, column_of(row, column, 7, 0), date, today, date == chosen)) {
            pressed = date;
        }
    }
    return pressed;
}

class DailyPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Daily"); }

    float width() const override { return 820; }

    void draw(Ui& ui) override {
        // Nothing keeps the date, so that the screen follows midnight.
        const Date today = ui.session.store().today();
        const chrono::year_month_day day(today);
        const auto month_at = [&](int index) {
            return day.year() / day.month() - chrono::months(calendar_months - 1 - index);
        };

        std::vector<std::string> names;
        names.reserve(calendar_months);
        for (int i = 0; i < calendar_months; ++i) {
            const chrono::year_month month = month_at(i);
            // TRANSLATORS: A month's name and a year: "March 2026".
            names.push_back(ui.tr("{0} {1}",
                                  ui.tr(month_names[static_cast<unsigned>(month.month()) - 1]),
                                  static_cast<int>(month.year())));
        }
        two_columns(
            ui, [&] { draw_chosen_day(ui, chosen_.value_or(today), today); },
            [&] {
                month_ =
                    stepper(ui, ui.control_row(36), ui.tr("Month"), names, month_).value_or(month_);
                if (const auto pressed =
                        draw_month(ui, month_at(month_), today, chosen_.value_or(today))) {
                    chosen_ = pressed == today ? std::nullopt : pressed;
                }
            });
    }

private:
    /// Nothing for today.
    std::optional<Date> chosen_;
    int month_ = calendar_months - 1;
};

}  // namespace

std::unique_ptr<Panel> daily_panel() { return std::make_unique<DailyPanel>(); }

}  // namespace cube2048

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/play/stage/easing.hpp"
#include "app/play/stage/space.hpp"
#include "app/progress/stars.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/scramble_figures.hpp"
#include "app/ui/panels/standings.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "app/wording/result_text.hpp"

namespace cube2048 {

namespace {

using progress::NextStep;

/// Nothing if the step could do nothing in this game.
std::optional<Choice> choice_for(const Ui& ui, NextStep step) {
    const Translator& tr = ui.tr;
    const progress::GameResult& result = ui.session.result();
    const auto only_if = [](bool possible, Choice choice) {
        return possible ? std::optional(std::move(choice)) : std::nullopt;
    };
    const bool can_share = result.daily_note ? result.stars > 0 : !result.repeat;
    switch (step) {
        case NextStep::KeepPlaying:
            return only_if(!result.has_ended(), {tr("Keep playing"), close_screen});
        case NextStep::ShareResult:
            return only_if(can_share,
                           {tr("Share result"), [](Session& session) {
                                session.outbox().share(result_to_share(session, session.result()));
                            }});
        case NextStep::CopyResult:
            return only_if(can_share,
                           {tr("Copy"), [](Session& session) {
                                session.outbox().copy(result_to_share(session, session.result()));
                            }});
        case NextStep::NextLevel:
            return only_if(ui.session.progress().is_open(result.kind.level + 1),
                           {tr("Next level"), [next = result.kind.level + 1](Session& session) {
                                session.games().start(progress::level_game(next));
                            }});
        case NextStep::NextPuzzle: return Choice{tr("Next puzzle"), start_next_puzzle};
        case NextStep::Onwards: {
            const std::optional<int> next =
                ui.session.progress().journey.next_after(result.kind.level);
            if (!next || next == result.kind.level) {
                return Choice{tr("Map"), showing(Screen::Journey)};
            }
            const progress::JourneyChapter& chapter =
                progress::chapter_of(*progress::find_journey_level(*next));
            // The map shows the chapter that has ended, and what is new in the next.
            if (*next == chapter.levels.front().number && *next == result.kind.level + 1) {
                return Choice{tr("Next chapter: {}", tr(chapter.name)), showing(Screen::Journey)};
            }
            return Choice{tr("Next level"),
                          [level = *next](Session& session) { play_level(session, level); }};
        }
        case NextStep::TryFromSlip: {
            const std::optional<std::uint32_t> slip = ui.session.playing().slip();
            return only_if(slip && result.credit() != progress::Credit::NotOwn,
                           {tr("Try from here"), [ply = slip.value_or(0)](Session& session) {
                                session.navigation().close_all();
                                session.playing().go_back_to(ply);
                            }});
        }
        case NextStep::Map: return Choice{tr("Map"), showing(Screen::Journey)};
        case NextStep::Calendar: return Choice{tr("Calendar"), showing(Screen::Daily)};
        case NextStep::Another:
            return Choice{result.objective().win_ends_game ? tr("Another") : tr("New game"),
                          running(Action::Restart)};
        case NextStep::TryAgain:
            return Choice{tr("Try again"), [](Session& session) { session.games().retry(); }};
        case NextStep::Undo: return Choice{tr("Undo"), running(Action::Undo)};
        case NextStep::WatchPar:
            return only_if(
                result.limits && result.limits->par > 0,
                {tr("Watch par"), [](Session& session) { session.lessons().watch_par(); }});
        case NextStep::Review: return Choice{tr("Review"), running(Action::Review)};
        case NextStep::Challenge:
            return only_if(result.credit() != progress::Credit::NotOwn &&
                               (result.has_ended() || result.is_at_first_win()),
                           {tr("Challenge a friend"), share_challenge});
        case NextStep::Puzzles: return Choice{tr("Puzzles"), showing(Screen::Puzzles)};
        case NextStep::More: break;
    }
    return std::nullopt;
}

Icon icon_of(NextStep step) {
    switch (step) {
        case NextStep::ShareResult:
        case NextStep::Challenge: return Icon::Share;
        case NextStep::CopyResult: return Icon::Copy;
        case NextStep::Map: return Icon::Map;
        case NextStep::Calendar: return Icon::Calendar;
        case NextStep::Another:
        case NextStep::TryAgain: return Icon::Restart;
        case NextStep::TryFromSlip:
        case NextStep::Undo: return Icon::Undo;
        case NextStep::WatchPar: return Icon::Eye;
        case NextStep::Review: return Icon::Magnifier;
        case NextStep::Puzzles: return Icon::List;
        default: return Icon::Play;
    }
}

/// Where stars are earned, it counts as a move shown.
Choice friends_replay(const Ui& ui) {
    const Playing& playing = ui.session.playing();
    const bool has_cost =
        progress::earns_stars(playing.result().kind) && playing.has_hint_to_lose();
    return {with_details({ui.tr("Watch your friend"), has_cost ? star_cost_text(ui.tr) : ""}),
            [has_cost](Session& session) {
                if (has_cost) {
                    session.playing().take_as_hint();
                }
                session.lessons().watch(*session.playing().rival());
            }};
}

void draw_score_figures(Ui& ui) {
    const Game& game = ui.session.game();
    Rect row = ui.row(64);
    const Rect square = cut_left(row, ui.px(64), ui.gap());
    ui.outline.add({.name = ui.tr("Top tile"), .rect = square});
    ui.pen.tile(square, game.position().top, ui.theme, game.rules());
    const Rect share = column_of(row, 0, 2, 0);
    std::vector<Figure> figures{{ui.tr("Score"), fitted_number(ui, share, game.position().score)},
                                {ui.tr("Moves"), ui.tr.number(game.position().moves)}};
    if (ui.session.preferences().settings().show_clock) {
        figures.push_back({ui.tr("Time"), clock_text(ui.session.result().play_time)});
    }
    figure_row(ui, row, figures);
}

constexpr float star_fall_seconds = 0.16F;
constexpr float star_shine_seconds = 0.16F;
constexpr float stars_seconds = audio::star_lands_at(progress::most_stars - 1) + star_shine_seconds;

/// They fall into their places one by one.
void draw_landing_stars(Ui& ui, std::uint32_t stars, float seconds) {
    const Rect row = ui.row(ui.flow.size().x < ui.px(330) ? 56 : 80);
    ui.outline.add({.name = stars_text(ui.tr, stars), .rect = row});
    for (int star = 0; star < static_cast<int>(progress::most_stars); ++star) {
        const float radius = row.size().y * (star == 1 ? 0.53F : 0.41F);
        const glm::vec2 centre =
            row.centre() + glm::vec2(star - 1, star == 1 ? 0.05F : 0.14F) * row.size().y;
        const float since =
            static_cast<std::uint32_t>(star) < stars ? seconds - audio::star_lands_at(star) : -1;
        if (since < 0) {
            draw_star(ui, centre, radius, false, ui.theme.panel);
        }
        if (const float fall = phase(since, -star_fall_seconds, 0); fall > 0) {
            const int before = ui.pen.drawn();
            draw_star(ui, centre, radius * (1.7F - 0.7F * fall * fall), true, ui.theme.panel);
            ui.pen.displace(before, {0, 0}, fall);
        }
        const float shine = phase(since, 0, star_shine_seconds);
        for (int ray = 0; shine > 0 && shine < 1 && ray < 5; ++ray) {
            const glm::vec2 out =
                bearing(quarter_turn * (1 + 0.8F * static_cast<float>(ray))) * radius;
            ui.pen.line(
                {centre + out * (0.7F + 0.6F * shine), centre + out * (0.9F + 0.4F * shine)},
                ui.theme.primary.fill, ui.px(3));
        }
    }
}

/// The card for a win or a loss, in any mode.
class ResultCard : public Panel {
public:
    explicit ResultCard(bool won) : won_(won) {}

    std::string title(const Ui& ui) const override { return text(ui).title; }
    PanelPlace place() const override { return PanelPlace::BesideBoard; }

    void draw(Ui& ui) override {
        const progress::GameResult& result = ui.session.result();
        if (result.objective().measure == progress::Measure::MovesAgainstPar) {
            draw_scramble_figures(ui, result, result.is_at_first_win() ? result.win : std::nullopt);
        } else if (result.objective().measure == progress::Measure::MovesAgainstBest) {
            draw_stars_earned(ui);
        } else {
            draw_score_figures(ui);
        }
        const std::string summary = text(ui).summary;
        if (const glm::vec2 size = ui.pen.measure(summary, Type::Body);
            size.x < ui.flow.size().x && !summary.empty()) {
            ui.pen.paragraph(narrowed(cut_top(ui.flow, size.y, 1.5F * ui.gap()), size.x + 1),
                             summary, Type::Body, ui.theme.muted_text);
        } else {
            ui.paragraph(summary, Type::Body, ui.theme.muted_text);
        }
        if (result.daily_note && won_) {
            ui.pen.text(ui.row(16), streak_text(ui), Type::Caption, ui.theme.accent, Align::Centre);
        }
        draw_choices(ui);
    }

    bool is_moving() const override { return seconds_ && *seconds_ < stars_seconds; }
    void advance(float seconds) override {
        if (seconds_) {
            *seconds_ += seconds;
        }
    }

private:
    void draw_stars_earned(Ui& ui) {
        const Session& session = ui.session;
        const std::uint32_t stars =
            won_ ? progress::stars_in_reach(session.result(), session.store().today()) : 0;
        if (!seconds_ && stars > 0) {
            seconds_ = 0;
            ui.send([stars](Session& target) {
                target.play_sound({audio::Effect::Stars, static_cast<Rank>(stars)});
            });
        }
        if (session.stage().moments().is_hurried || session.stage().motion.reduced) {
            seconds_ = stars_seconds;
        }
        draw_landing_stars(ui, stars, seconds_.value_or(0));
    }

    void draw_choices(Ui& ui) {
        std::vector<Choice> offered = choices(ui);
        Rect main_row = ui.row(50);
        const bool has_copy = offered.size() > 1 && offered[1].icon == Icon::Copy;
        const Rect beside =
            cut_right(main_row, has_copy ? main_row.size().x / 3 : 0, has_copy ? ui.gap() : 0);
        if (button(ui, main_row, offered[0].label,
                   {.icon = offered[0].icon, .weight = Weight::Main})) {
            ui.send(offered[0].command);
        }
        if (has_copy && button(ui, beside, offered[1].label, {.icon = Icon::Copy})) {
            ui.send(offered[1].command);
        }
        offered.erase(offered.begin(), offered.begin() + (has_copy ? 2 : 1));
        if (ui.session.playing().rival() != nullptr) {
            button_rows(ui, {friends_replay(ui)}, 1);
        }
        button_rows(ui, offered, offered.size() == 4 ? 2 : 3,
                    shows_more_ ? Weight::Plain : Weight::Quiet);
    }

    ResultText text(const Ui& ui) const {
        const Session& session = ui.session;
        return result_text(ui.tr, {session.game(), session.result(), session.store().results(),
                                   session.playing().rival(), won_, session.playing().slip()});
    }

    std::vector<Choice> choices(const Ui& ui) {
        const progress::GameResult& result = ui.session.result();
        const progress::ModeRow& mode = progress::mode_row(result.kind.mode);
        // An endless game that is won by its last move has still ended for want of moves.
        const bool after_win = won_ && (result.objective().win_ends_game || !result.over);
        std::vector<Choice> offered;
        for (const NextStep step : after_win ? mode.after_win : mode.after_loss) {
            if (step == NextStep::More && !shows_more_ && !offered.empty()) {
                offered.push_back(
                    {ui.tr("More"), [this](Session&) { shows_more_ = true; }, false, Icon::More});
                break;
            }
            if (std::optional<Choice> choice = choice_for(ui, step)) {
                choice->icon = icon_of(step);
                offered.push_back(std::move(*choice));
            }
        }
        return offered;
    }

    bool won_;
    bool shows_more_ = false;
    /// Since the stars began to land.
    std::optional<float> seconds_;
};

}  // namespace

std::unique_ptr<Panel> result_card(bool won) { return std::make_unique<ResultCard>(won); }

}  // namespace cube2048

#include <array>

#include "app/progress/daily.hpp"
#include "app/progress/puzzles.hpp"
#include "app/session/commands.hpp"
#include "app/ui/kit/figures.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"
#include "app/ui/panels/standings.hpp"
#include "app/wording/game_names.hpp"

namespace cube2048 {
namespace {

/// Its card plays at once, and the button beside it shows the choice.
struct Doorway {
    Picture picture;
    std::string name;
    std::string standing;
    SessionCommand play;
    Choice aside;
};

Doorway journey_doorway(const Ui& ui) {
    const progress::JourneyProgress& made = ui.session.progress().journey;
    const std::uint32_t stars = made.stars(progress::journey());
    return {Picture::Journey,
            stars == 0 ? ui.tr("Start the Journey") : ui.tr("Journey"),
            stars == 0
                ? ui.tr("Learn it in a minute.")
                : with_details({ui.tr("Level {}", made.current()), stars_text(ui.tr, stars)}),
            [level = made.current()](Session& session) { play_level(session, level); },
            {ui.tr("Map"), showing(Screen::Journey)}};
}

Doorway daily_doorway(const Ui& ui) {
    const bool waits = is_daily_waiting(ui.session);
    const int streak = ui.session.progress().streaks.current(ui.session.store().local_now());
    return {Picture::Calendar,
            daily_name(ui.tr, ui.session.store().today()),
            waits ? with_details(
                        {ui.tr("Today's is waiting"), streak > 0 ? ui.tr("streak {}", streak) : ""})
                  : streak_text(ui),
            waits ? play_todays_daily : showing(Screen::Daily),
            {ui.tr("Calendar"), showing(Screen::Daily)}};
}

std::array<Doorway, 4> doorways(const Ui& ui) {
    const Translator& tr = ui.tr;
    const ResultTest is_endless = is_in(progress::Family::Endless);
    return {journey_doorway(ui),
            daily_doorway(ui),
            {Picture::Standard,
             tr("Endless"),
             latest_result(ui.session, is_endless) == nullptr ? tr("2048 on a cube.")
                                                              : best_text(ui, is_endless),
             play_endless,
             {tr("Modes"), showing(Screen::Endless)}},
            {Picture::Puzzle,
             tr("Puzzles"),
             tr("{} of {} solved", ui.session.progress().solved_puzzles.size(),
                progress::puzzle_facts().size()),
             play_puzzle,
             {tr("List"), showing(Screen::Puzzles)}}};
}

void draw_doorway(Ui& ui, Rect row, const Doorway& doorway, bool is_main) {
    const Rect aside = cut_right(row, ui.px(ui.flow.size().x < ui.px(340) ? 68 : 84), ui.px(4));
    const Touch state = touch(ui, {.rect = row, .label = doorway.name, .preferred = is_main});
    ui.pen.fill(row, touched(ui, is_main ? ui.theme.accent : ui.theme.control, state), ui.px(14));
    Rect content = inset(row, ui.px(7));
    const Rect square = cut_left(content, content.size().y, ui.px(10));
    draw_picture(ui, square, doorway.picture);
    if (doorway.picture == Picture::Calendar && !is_daily_waiting(ui.session)) {
        draw_tick(ui, square.max - ui.px(6), ui.px(9));
    }
    const bool wraps = ui.pen.measure(doorway.standing, Type::Caption).x * 0.85F > content.size().x;
    content = Rect::around(content.centre(), {content.size().x, ui.px(wraps ? 55 : 43)});
    ui.pen.text(cut_top(content, ui.px(23)), doorway.name, Type::Heading,
                is_main ? ui.theme.on_accent : ui.theme.text);
    ui.pen.label(content, doorway.standing, Type::Caption,
                 is_main ? ui.theme.on_accent : ui.theme.muted_text);
    if (state.chosen()) {
        ui.send(doorway.play);
    }
    const Touch beside = touch(ui, {aside, doorway.aside.label});
    ui.pen.fill(aside, touched(ui, ui.theme.panel, beside), ui.px(14));
    ui.pen.text(inset(aside, ui.px(3)), doorway.aside.label, Type::Caption, ui.theme.text,
                Align::Centre);
    if (beside.chosen()) {
        ui.send(doorway.aside.command);
    }
}

class HomePanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Home"); }
    PanelPlace place() const override { return PanelPlace::Home; }

    void draw(Ui& ui) override {
        const float gap = ui.px(6);
        const float foot = ui.px(ui.target(40));
        const float height = (ui.flow.size().y - foot) / 4 - gap;
        // Once the first levels have taught the moves, a waiting daily comes first.
        constexpr int levels_that_teach = 5;
        const bool offers_daily =
            is_daily_waiting(ui.session) &&
            (ui.session.progress().journey.finished(progress::journey()) >= levels_that_teach ||
             ui.session.progress().streaks.longest() > 0);
        for (int index = 0; const Doorway& doorway : doorways(ui)) {
            draw_doorway(ui, cut_top(ui.flow, height, gap), doorway,
                         index++ == (offers_daily ? 1 : 0));
        }
        const Rect row = cut_top(ui.flow, foot);
        for (int column = 0;
             const auto& [name, screen] : {std::pair{msgid("More"), Screen::More},
                                           {msgid("Your play"), Screen::ProgressPage},
                                           {msgid("Settings"), Screen::Settings}}) {
            if (button(ui, column_of(row, column++, 3, ui.px(4)), ui.tr(name),
                       {.floating = true})) {
                ui.send(showing(screen));
            }
        }
        draw_heading(ui);
        stir_at_a_touch(ui);
    }

private:
    static void draw_heading(Ui& ui) {
        Rect row = ui.layout.title;
        if (ui.session.playing().is_under_way()) {
            const std::string label = ui.tr("Resume");
            const Rect place = cut_right(row, button_width(ui, label, Icon::Play), ui.gap());
            if (button(ui, inset(place, {0, ui.px(2)}), label,
                       {.icon = Icon::Play, .floating = true})) {
                ui.send(close_screen);
            }
        }
        const access::Outline::Decoration decoration(ui.outline);
        draw_game_name(ui, narrowed(row, ui.pen.measure("Cube 2048 ", Type::Heading).x + 2),
                       Type::Heading);
    }

    static void stir_at_a_touch(Ui& ui) {
        const Rect cube =
            Rect::around(ui.layout.board_centre, glm::vec2(2.4F * ui.layout.board_unit));
        if (is_pressed_anew(cube)) {
            ui.send([](Session& session) { session.showpiece().stir(1); });
        }
    }
};

}  // namespace

std::unique_ptr<Panel> home_panel() { return std::make_unique<HomePanel>(); }

}  // namespace cube2048

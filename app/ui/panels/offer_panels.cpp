// The panels that offer ways to play as cards: More, Endless and Flat.

#include <algorithm>
#include <map>
#include <ranges>

#include "app/progress/ladder.hpp"
#include "app/progress/puzzles.hpp"
#include "app/session/commands.hpp"
#include "app/store/random.hpp"
#include "app/ui/kit/figures.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"
#include "app/ui/panels/standings.hpp"
#include "app/wording/game_names.hpp"
#include "app/wording/phrases.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

using progress::Family;
using progress::Mode;

struct Offer {
    Picture picture;
    std::string name;
    std::string line;
    /// How far the player has come in it.
    std::string standing;
    SessionCommand choose;
};

std::string ladder_standing(const Ui& ui) {
    const progress::Progress& progress = ui.session.progress();
    const int golds = progress.levels_with(progress::Medal::Gold);
    return with_details({ui.tr("Level {} of {}", progress.next_level(), progress::ladder().size()),
                         golds > 0 ? ui.tr.plural("{} gold", "{} golds", golds) : ""});
}

Offer mode_offer(Ui& ui, Mode mode, Picture picture) {
    const progress::ModeRow& row = progress::mode_row(mode);
    return {picture, ui.tr(row.name), ui.tr(row.line),
            best_text(ui, [mode](const auto& result) { return result.kind.mode == mode; }),
            [mode](Session& session) { start_mode(session, mode); }};
}

Offer sprint_offer(Ui& ui) {
    const progress::ModeRow& sprint = progress::mode_row(Mode::Sprint);
    const auto& sprints = ui.session.progress().sprints;
    const auto played = sprints.find(ui.session.store().today());
    return {Picture::Sprint, ui.tr(sprint.name), ui.tr(sprint.line),
            played == sprints.end()
                ? ""
                : ui.tr("Your best today: {}", ui.tr.number(played->second.reached.score)),
            [](Session& session) { play_dated(session, Mode::Sprint, session.store().today()); }};
}

std::vector<Offer> more_offers(Ui& ui) {
    const Translator& tr = ui.tr;
    const auto customs = std::ranges::count_if(std::views::values(ui.session.store().results()),
                                               is_in(Family::Custom));
    return {
        {Picture::Scramble, tr("Scramble"), tr("Put the shattered 2048 back together."),
         ladder_standing(ui), showing(Screen::Ladder)},
        {Picture::Flat, tr("Flat"), tr("The original game, on one face."),
         best_text(ui, is_in(Family::Flat)), showing(Screen::Flat)},
        mode_offer(ui, Mode::Trio, Picture::Trio),
        sprint_offer(ui),
        {Picture::Custom, tr("Custom"), tr("Any board, under your own rules."),
         customs > 0 ? tr.plural("{} game", "{} games", customs) : "", showing(Screen::Custom)},
        {Picture::Puzzle, tr("Analyse a position"), tr("Set tiles out, and ask the coach."), "",
         open_editor},
    };
}

void draw_files_and_lessons(Ui& ui) {
    const Translator& tr = ui.tr;
    const auto teaching = [](Course course) -> SessionCommand {
        return [course](Session& session) { session.lessons().start_tutorial(course); };
    };
    ui.space();
    button_rows(ui,
                {{tr("Open a file"), &Session::choose_file, false, Icon::File},
                 {tr("Paste a game"), running(Action::Paste), false, Icon::Copy},
                 {tr("Back up or move"), showing(Screen::Backup), false, Icon::Share},
                 {tr("Controls"), showing(Screen::Controls), false, Icon::Keyboard},
                 {tr("Endless lesson"), teaching(endless_course), false, Icon::Bulb},
                 {tr("Trio lesson"), teaching(trio_course), false, Icon::Bulb}},
                ui.is_narrow() ? 2 : 3, Weight::Quiet);
}

std::vector<Offer> endless_offers(Ui& ui) {
    return {mode_offer(ui, Mode::Flow, Picture::Flow),
            mode_offer(ui, Mode::Standard, Picture::Standard),
            mode_offer(ui, Mode::Hard, Picture::Hard),
            mode_offer(ui, Mode::TrioCube, Picture::TrioCube)};
}

Offer flat_offer(Ui& ui, Rules rules, Picture picture, const std::string& line) {
    return {picture, ui.tr("Flat {0}×{0}", rules.shape.size), line,
            best_text(ui, [&](const auto& result) { return result.rules == rules; }),
            [rules](Session& session) mutable {
                rules.seed = store::random_seed();
                session.games().start(Game(rules));
            }};
}

std::vector<Offer> flat_offers(Ui& ui) {
    return {
        mode_offer(ui, Mode::Classic, Picture::Flat),
        flat_offer(ui, progress::small_flat_rules(), Picture::SmallFlat,
                   ui.tr("Tight and quick. Reach 256.")),
        flat_offer(ui, progress::large_flat_rules(), Picture::LargeFlat, ui.tr("Room to relax."))};
}

float text_height(const Ui& ui, const Offer& offer, float width) {
    return ui.px(offer.standing.empty() ? 22 : 42) +
           ui.pen.measure(offer.line, Type::Caption, width).y;
}

bool draw_offer(Ui& ui, Rect rect, float picture_side, const Offer& offer) {
    const Touch state = touch(ui, {rect, offer.name});
    const Colour card = touched(ui, mix(ui.theme.panel, ui.theme.control, 0.7F), state);
    ui.pen.fill(rect, card, ui.px(16));
    Rect content = inset(rect, {ui.px(7), 0});
    const Rect window =
        Rect::around(cut_left(content, picture_side, ui.px(12)).centre(), glm::vec2(picture_side));
    // Each way to play has a landscape of its own.
    draw_vista(ui, window,
               static_cast<Landscape>(static_cast<int>(offer.picture) * 3 % landscape_count),
               window.centre(), picture_side * 0.3F, card);
    draw_picture(ui, inset(window, picture_side * 0.1F), offer.picture);
    const float width = content.size().x;
    content = Rect::around(content.centre(), {width, text_height(ui, offer, width)});
    ui.pen.text(cut_top(content, ui.px(20), ui.px(2)), offer.name, Type::Strong, ui.theme.text);
    ui.pen.paragraph(cut_top(content, ui.pen.measure(offer.line, Type::Caption, width).y, ui.px(4)),
                     offer.line, Type::Caption, ui.theme.muted_text);
    ui.pen.text(content, offer.standing, Type::Caption, ui.theme.accent);
    return state.chosen();
}

class OffersPanel : public Panel {
public:
    using MakeOffers = std::vector<Offer> (*)(Ui&);

    OffersPanel(const char* title, MakeOffers make) : title_(title), make_(make) {}

    std::string title(const Ui& ui) const override { return ui.tr(title_); }
    float width() const override { return 760; }

    void draw(Ui& ui) override {
        const int columns = ui.flow.size().x >= ui.px(540) ? 2 : 1;
        const float picture_side = ui.px(ui.is_narrow() ? 66 : 84);
        const float text_width =
            column_of(ui.flow, 0, columns, ui.gap()).size().x - picture_side - ui.px(26);
        const std::vector<Offer> offers = make_(ui);
        float height = picture_side + ui.px(14);
        for (const Offer& offer : offers) {
            height = std::max(height, text_height(ui, offer, text_width) + ui.px(14));
        }
        Rect row;
        for (int i = 0; i < std::ssize(offers); ++i) {
            row = i % columns == 0 ? cut_top(ui.flow, height, ui.gap()) : row;
            if (draw_offer(ui, column_of(row, i % columns, columns, ui.gap()), picture_side,
                           offers[i])) {
                ui.send(offers[i].choose);
            }
        }
    }

private:
    const char* title_;
    MakeOffers make_;
};

class MorePanel : public OffersPanel {
public:
    MorePanel() : OffersPanel(msgid("More"), more_offers) {}

    void draw(Ui& ui) override {
        OffersPanel::draw(ui);
        draw_files_and_lessons(ui);
    }
};

}  // namespace

std::unique_ptr<Panel> more_panel() { return std::make_unique<MorePanel>(); }

std::unique_ptr<Panel> endless_panel() {
    return std::make_unique<OffersPanel>(msgid("Endless"), endless_offers);
}

std::unique_ptr<Panel> flat_panel() {
    return std::make_unique<OffersPanel>(msgid("Flat"), flat_offers);
}

}  // namespace cube2048

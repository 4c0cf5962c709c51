#include <array>

#include "app/session/commands.hpp"
#include "app/store/random.hpp"
#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"
#include "cube2048/msgid.hpp"

namespace cube2048 {
namespace {

struct ModeCard {
    Mode mode;
    const char* name;
    const char* line;
};

constexpr std::array<ModeCard, 6> mode_cards{{
    {Mode::Standard, msgid("Standard"), msgid("Six faces, one new tile a move. Reach 2048.")},
    {Mode::Hard, msgid("Hard"), msgid("Every twist brings two new tiles.")},
    {Mode::Classic, msgid("Classic"), msgid("The original flat 4×4 game.")},
    {Mode::Daily, msgid("Daily cube"),
     msgid("The same cube for everyone: your best score in 200 moves.")},
    {Mode::Puzzles, msgid("Puzzles"), msgid("A set position, no new tiles and few moves.")},
    {Mode::Custom, msgid("Custom"), msgid("Any board, under your own rules.")},
}};

void choose_mode(Session& session, Mode mode) {
    switch (mode) {
        case Mode::Standard: return session.start(Game(Rules::standard(store::random_seed())));
        case Mode::Hard: return session.start(Game(Rules::hard(store::random_seed())));
        case Mode::Classic: return session.start(Game(Rules::classic(store::random_seed())));
        case Mode::Daily: return play_daily(session);
        case Mode::Puzzles: return session.screens.open(Screen::Puzzles);
        case Mode::Custom: return session.screens.open(Screen::Custom);
    }
}

class NewGamePanel : public Panel {
public:
    explicit NewGamePanel(Session& session)
        : streak_(session.store.progress().streak(store::today())) {}

    std::string title(const Ui& ui) const override { return ui.tr("New game"); }
    float width() const override { return 720; }

    void draw(Ui& ui) override {
        const int columns = ui.flow.size().x >= ui.px(540) ? 2 : 1;
        Rect row;
        for (int i = 0; i < std::ssize(mode_cards); ++i) {
            row = i % columns == 0 ? ui.row(columns == 2 ? 100 : 76) : row;
            if (draw_card(ui, column_of(row, i % columns, columns, ui.gap()), mode_cards[i])) {
                choose_mode(ui.session, mode_cards[i].mode);
            }
        }
        if (!ui.session.game().plies().empty()) {
            ui.paragraph(ui.tr("The game that you leave is kept in Past games."), Type::Caption,
                         ui.theme.muted_text);
        }
    }

private:
    bool draw_card(Ui& ui, Rect rect, const ModeCard& card) const {
        const Touch state = touch(ui, {rect, ui.tr(card.name)});
        ui.pen.fill(rect, touched(ui, ui.theme.control, state), ui.rounding());
        Rect content = inset(rect, {ui.px(10), rect.size().y * 0.1F});
        draw_mode_picture(ui, cut_left(content, content.size().y, ui.px(12)), card.mode);

        const std::string line = ui.tr(card.line);
        const float height = ui.px(24) + ui.pen.measure(line, Type::Caption, content.size().x).y;
        content = Rect::around(content.centre(), {content.size().x, height});
        const bool has_streak = card.mode == Mode::Daily && streak_ > 0;
        ui.pen.text(cut_top(content, ui.px(20), ui.px(4)),
                    ui.tr(card.name) + (has_streak ? " · " + ui.tr("streak {}", streak_) : ""),
                    Type::Strong, ui.theme.text);
        ui.pen.paragraph(content, line, Type::Caption, ui.theme.muted_text);
        return state.chosen();
    }

    int streak_;
};

}  // namespace

std::unique_ptr<Panel> new_game_panel(Session& session) {
    return std::make_unique<NewGamePanel>(session);
}

}  // namespace cube2048

#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"

namespace cube2048 {
namespace {

void draw_greeting(Ui& ui, const std::string& text) {
    Rect row = ui.row(112);
    draw_mode_picture(ui, cut_left(row, ui.px(112), ui.px(18)), Mode::Standard);
    const float height = ui.pen.measure(text, Type::Body, row.size().x).y;
    ui.pen.paragraph(Rect::around(row.centre(), {row.size().x, height}), text, Type::Body,
                     ui.theme.text);
    ui.space();
}

class WelcomeCard : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Welcome to Cube 2048"); }

    void draw(Ui& ui) override {
        ui.session.preferences.set(&store::Settings::tutorial_offered, true);
        draw_greeting(ui, ui.tr("Slide and merge as in 2048, and twist the cube to carry tiles "
                                "from face to face. It takes a minute to learn."));
        const Rect row = ui.row(44);
        if (button(ui, column_of(row, 0, 2, ui.gap()), ui.tr("Show me how"), {.primary = true})) {
            ui.session.start_tutorial();
        }
        if (button(ui, column_of(row, 1, 2, ui.gap()), ui.tr("Just play"))) {
            ui.session.screens.close();
        }
    }
};

class TutorialDoneCard : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("You are ready"); }

    void draw(Ui& ui) override {
        const Preferences& preferences = ui.session.preferences;
        draw_greeting(
            ui, ui.tr("Look for a twist that lines up two pairs at once. If you are stuck, {} asks "
                      "the coach and {} takes a move back. Every move is saved.",
                      preferences.key_label(Action::Hint), preferences.key_label(Action::Undo)));
        if (button(ui, ui.row(44), ui.tr("Play"), {.primary = true})) {
            ui.session.screens.close();
        }
    }
};

}  // namespace

std::unique_ptr<Panel> welcome_card() { return std::make_unique<WelcomeCard>(); }

std::unique_ptr<Panel> tutorial_done_card() { return std::make_unique<TutorialDoneCard>(); }

}  // namespace cube2048

#include "app/ui/panels/panel.hpp"
#include "app/ui/panels/pictures.hpp"

namespace cube2048 {
namespace {

class WelcomeCard : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Welcome to Cube 2048"); }

    void draw(Ui& ui) override {
        const std::string text = ui.tr(
            "Slide and merge as in 2048, and twist the cube to carry tiles from face to "
            "face. It takes a minute to learn.");
        const float side = ui.px(ui.is_narrow() ? 84 : 112);
        const float height =
            ui.pen.measure(text, Type::Body, ui.flow.size().x - side - ui.px(16)).y;
        Rect row = cut_top(ui.flow, std::max(side, height), ui.px(14));
        draw_picture(ui, Rect::around(cut_left(row, side, ui.px(16)).centre(), glm::vec2(side)),
                     Picture::Scramble);
        ui.pen.paragraph(Rect::around(row.centre(), {row.size().x, height}), text, Type::Body,
                         ui.theme.text);
        button_rows(ui,
                    {{ui.tr("Show me how"),
                      [](Session& session) { session.lessons().start_tutorial(); }, true},
                     {ui.tr("Just play"), close_screen}},
                    2);
    }
};

}  // namespace

std::unique_ptr<Panel> welcome_card() { return std::make_unique<WelcomeCard>(); }

}  // namespace cube2048

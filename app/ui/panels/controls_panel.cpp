#include <algorithm>

#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// What a move is called, how the mouse makes it, and how the keys do.
void draw_sheet_row(Ui& ui, const std::string& name, const std::string& mouse,
                    const std::string& keys) {
    const float name_width = ui.px(84);
    const float column_width = (ui.flow.size().x - name_width - 2 * ui.px(12)) / 2;
    const float height = std::max(ui.pen.measure(mouse, Type::Body, column_width).y,
                                  ui.pen.measure(keys, Type::Body, column_width).y);
    ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
    Rect row = cut_top(ui.flow, height, ui.gap());
    Rect name_cell = cut_left(row, name_width, ui.px(12));
    ui.pen.text(cut_top(name_cell, ui.px(18)), name, Type::Strong, ui.theme.accent);
    ui.pen.paragraph(cut_left(row, column_width, ui.px(12)), mouse, Type::Body, ui.theme.text);
    ui.pen.paragraph(cut_left(row, column_width), keys, Type::Body, ui.theme.text);
}

class ControlsPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Controls"); }
    float width() const override { return 700; }

    void draw(Ui& ui) override {
        const Translator& tr = ui.tr;
        const auto keys = [&](std::initializer_list<Action> actions) {
            std::string labels;
            for (const Action action : actions) {
                labels += (labels.empty() ? "" : ", ") + ui.session.preferences().key_label(action);
            }
            return labels;
        };
        const std::string rolls = keys({Action::RollLeft, Action::RollRight});
        draw_sheet_row(
            ui, tr("Slide"),
            tr("Click an arrow at the edge of the front face. On a flat board, swipe."),
            keys({Action::SlideLeft, Action::SlideRight, Action::SlideUp, Action::SlideDown}));
        draw_sheet_row(ui, tr("Twist"),
                       tr("Drag a tile along its row or column. Let go early to take it back."),
                       tr("Hold one of {} and slide for that row or column; add {} for that ring.",
                          keys({Action::Layer1, Action::Layer2, Action::Layer3}), rolls));
        draw_sheet_row(
            ui, tr("Turn"),
            tr("Drag the background, right-drag anywhere, or click a face in the net."),
            tr("{}; roll with {}",
               keys({Action::TurnUp, Action::TurnLeft, Action::TurnDown, Action::TurnRight}),
               rolls));
        draw_sheet_row(ui, tr("Zoom"), tr("Mouse wheel"), keys({Action::ZoomIn, Action::ZoomOut}));

        ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
        Rect row;
        int count = 0;
        for (const Action action :
             {Action::Undo, Action::Redo, Action::Hint, Action::Autoplay, Action::Restart,
              Action::Review, Action::Mute, Action::Fullscreen, Action::Settings, Action::Menu}) {
            row = count % 2 == 0 ? cut_top(ui.flow, ui.px(24)) : row;
            Rect cell = column_of(row, count++ % 2, 2, ui.px(24));
            ui.pen.text(cut_right(cell, ui.px(70), ui.px(4)), keys({action}), Type::Body,
                        ui.theme.text, Align::Right);
            ui.pen.text(cell, tr(info(action).label), Type::Body, ui.theme.muted_text);
        }
        ui.space(14);
        row = ui.control_row();
        if (button(ui, column_of(row, 0, 2, ui.gap()), tr("Close"), {.primary = true})) {
            ui.session.close_screen();
        }
        if (button(ui, column_of(row, 1, 2, ui.gap()), tr("Change keys"))) {
            ui.session.open_screen(Screen::Keys);
        }
    }
};

}  // namespace

std::unique_ptr<Panel> controls_panel() { return std::make_unique<ControlsPanel>(); }

}  // namespace cube2048

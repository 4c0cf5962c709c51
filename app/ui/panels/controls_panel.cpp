#include <algorithm>

#include "app/ui/panels/legend.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// Something that a player does, and each way of doing it.
struct SheetRow {
    std::string name;
    std::vector<std::string> ways;
};

std::string key_labels(const Ui& ui, std::initializer_list<Action> actions) {
    std::string labels;
    for (const Action action : actions) {
        labels += (labels.empty() ? "" : ", ") + ui.session.preferences().key_label(action);
    }
    return labels;
}

/// Each row has the gesture, which is the same for a finger and a mouse, and then the keys.
std::vector<SheetRow> control_sheet(const Ui& ui, bool by_touch) {
    const Translator& tr = ui.tr;
    const std::string rolls = key_labels(ui, {Action::RollLeft, Action::RollRight});
    std::vector<SheetRow> rows{
        {tr("Slide"),
         {tr("Swipe a face of the net. For the front face, swipe beside the net or press an arrow. "
             "On a flat board, swipe anywhere."),
          key_labels(ui,
                     {Action::SlideLeft, Action::SlideRight, Action::SlideUp, Action::SlideDown})}},
        {tr("Twist"),
         {tr("Drag the cube along a row or column."),
          tr("Hold one of {} and slide for that row or column; add {} to spin that layer from the "
             "front.",
             key_labels(ui, {Action::Layer1, Action::Layer2, Action::Layer3}), rolls)}},
        {tr("Carry a tile"),
         {tr("Tap a tile to see where one twist would carry it, then tap the place."),
          ui.session.preferences().device() == Device::Gamepad
              ? ui.session.preferences().chord_label({Key::PadA})
              : key_labels(ui, {Action::Carry})}},
        {tr("Turn"),
         {tr("Drag the background."), tr("{}; roll with {}",
                                         key_labels(ui, {Action::TurnUp, Action::TurnLeft,
                                                         Action::TurnDown, Action::TurnRight}),
                                         rolls)}},
        {tr("Preview"),
         {tr("A move is made when you let go. Until then you see its merges, and can go back."),
          tr("Hold {} and make a move to see it; repeat the move to play it.",
             key_labels(ui, {Action::Preview}))}},
        {tr("Zoom"),
         {by_touch ? tr("Pinch with two fingers.") : tr("Mouse wheel"),
          key_labels(ui, {Action::ZoomIn, Action::ZoomOut})}}};
    for (SheetRow& row : rows) {
        row.ways.resize(by_touch ? 1 : 2);
    }
    return rows;
}

/// Side by side if there is room, and else one below another.
void draw_sheet_row(Ui& ui, const SheetRow& sheet_row) {
    ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
    if (ui.is_narrow()) {
        ui.pen.text(cut_top(ui.flow, ui.px(18), ui.px(3)), sheet_row.name, Type::Strong,
                    ui.theme.accent);
        for (const std::string& way : sheet_row.ways) {
            ui.paragraph(way);
        }
        return;
    }
    const float name_width = ui.px(124);
    const float gap = ui.px(12);
    const float width =
        (ui.flow.size().x - name_width) / static_cast<float>(sheet_row.ways.size()) - gap;
    float height = 0;
    for (const std::string& way : sheet_row.ways) {
        height = std::max(height, ui.pen.measure(way, Type::Body, width).y);
    }
    Rect row = cut_top(ui.flow, height, ui.gap());
    Rect name_cell = cut_left(row, name_width, gap);
    ui.pen.text(cut_top(name_cell, ui.px(18)), sheet_row.name, Type::Strong, ui.theme.accent);
    for (const std::string& way : sheet_row.ways) {
        ui.pen.paragraph(cut_left(row, width, gap), way, Type::Body, ui.theme.text);
    }
}

void draw_shortcuts(Ui& ui) {
    ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
    const int columns = ui.is_narrow() ? 1 : 2;
    Rect row;
    int count = 0;
    for (const Action action :
         {Action::Undo, Action::Redo, Action::Hint, Action::Autoplay, Action::Restart,
          Action::Review, Action::Mute, Action::Fullscreen, Action::Settings, Action::Menu,
          Action::ReadFace, Action::ReadBoard, Action::ReadMerges, Action::FindSmaller,
          Action::ReadScreen, Action::ReadAgain}) {
        row = count % columns == 0 ? cut_top(ui.flow, ui.px(24)) : row;
        Rect cell = column_of(row, count++ % columns, columns, ui.px(24));
        ui.outline.add({.name = ui.tr(info(action).label), .rect = cell});
        ui.pen.text(cut_right(cell, ui.px(70), ui.px(4)), key_labels(ui, {action}), Type::Body,
                    ui.theme.text, Align::Right);
        ui.pen.text(cell, ui.tr(info(action).label), Type::Body, ui.theme.muted_text);
    }
}

class ControlsPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Controls"); }
    float width() const override { return 700; }

    void draw(Ui& ui) override {
        // The text keeps to the device that opened it, so it never shifts under a press.
        if (!by_touch_) {
            by_touch_ = ui.session.preferences().device() == Device::Touch;
        }
        for (const SheetRow& row : control_sheet(ui, *by_touch_)) {
            const glm::vec2 corner = ui.flow.min;
            draw_sheet_row(ui, row);
            // A stop for the focus, so that keys and a gamepad can scroll through the sheet.
            const float bottom = std::max(ui.flow.min.y, corner.y + ui.px(ui.target(0)));
            touch(ui, {.rect = {corner, {ui.flow.max.x, bottom}},
                       .label = row.name,
                       .role = access::Role::Note});
        }
        ui.pen.fill(cut_top(ui.flow, 1, ui.gap()), ui.theme.control);
        draw_legend(ui);
        std::vector<Choice> choices{{ui.tr("Close"), close_screen}};
        if (!*by_touch_) {
            draw_shortcuts(ui);
            choices.push_back({ui.tr("Change keys"), showing(Screen::Keys)});
        }
        ui.space(10);
        button_rows(ui, choices, static_cast<int>(choices.size()));
    }

private:
    std::optional<bool> by_touch_;
};

}  // namespace

std::unique_ptr<Panel> controls_panel() { return std::make_unique<ControlsPanel>(); }

}  // namespace cube2048
